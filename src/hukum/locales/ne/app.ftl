### Nepali. This translation is machine-made and not yet checked by native speakers.
### Callbreak कल ब्रेक, Spades (the game) स्पेड्स, spades (the suit) हुकुम, suit रङ, trump तुरुप,
### match म्याच, deal राउन्ड, trick हात, overtrick बढी हात, your hand तपाईंका तास, move चाल,
### call कल, bid बोली, to make one पुग्नु, nil निल, bag ब्याग, penalty जरिवाना, score अंक,
### lead सुरु गर्नु, suit led चलेको रङ, cut काट्नु, discard फाल्नु, void रङ सकिनु, broken खुल्नु,
### shuffle फिट्नु, dealer डिलर, partner पार्टनर, hint संकेत, review समीक्षा, undo फिर्ता, coach कोच.

## The page

app-name = हुकुम
app-title = हुकुम: कल ब्रेक र स्पेड्स
app-tagline = कल ब्रेक र स्पेड्स। न विज्ञापन, न साइनअप।
app-description = कल ब्रेक र स्पेड्स खेल्नुस्, सिक्नुस्। निःशुल्क, अफलाइन चल्छ, साइनअप चाहिँदैन, अनि बोटले कहिल्यै तास चियाउँदैनन्।
needs-script = हुकुम चलाउन JavaScript चाहिन्छ। यो साइटका लागि त्यसलाई अन गरेर पेज फेरि खोल्नुस्।
too-old = यो ब्राउजर हुकुम चलाउन नसक्ने गरी पुरानो छ, वा यसमा WebAssembly बन्द छ। { $browsers } वा त्योभन्दा नयाँ चलाउनुस्।

## Everywhere

home = होम
back = पछाडि
close = बन्द
cancel = रद्द
retry = फेरि प्रयास

play-online = अनलाइन खेल्नुहोस्
    .people = { $people } जना खेल्दै
friends = साथीसँग खेल्नुस्
connecting = जोडिँदै…
    .detail = सर्भरले अझै जवाफ दिएको छैन। प्रयास जारी छ।
back-to-event = तपाईंको प्रतियोगिता
back-to-table = तपाईंको टेबल
history = इतिहास
    .none = तपाईंले पूरा गरेका म्याच समीक्षासहित यहाँ देखिन्छन्।
    .counting = तपाईंका म्याचको हिसाब गर्दै…
    .more = थप हेर्नुस्
    .unreadable =
        { $count ->
            [one] सेभ भएको 1 म्याच पढ्न सकिएन। त्यो राखिएको छ, र एक्सपोर्टमा पनि पर्छ।
           *[other] सेभ भएका { $count } म्याच पढ्न सकिएन। ती राखिएका छन्, र एक्सपोर्टमा पनि पर्छन्।
        }
expiry = यो ब्राउजरले तपाईंका खेल मेट्न सक्छ।
    .title = तपाईंको डेटा
    .more = किन?
    .detail = Safari र iPhone वा iPad का सबै ब्राउजरले, सात दिन चलाउँदा पनि नखोलिएको साइटको डेटा मेट्न सक्छन्।
    .advice = जोगाउन Share, अनि Add to Home Screen रोज्नुस्। त्यहाँ हुकुम खाली खुल्छ, त्यसैले इतिहासमा गएर यहाँबाट एक्सपोर्ट र त्यहाँ इम्पोर्ट गर्नुस्।
learn = सिक्नुस्
daily = दैनिक राउन्ड
    .detail = न संकेत, न फिर्ता
daily-compare = नतिजा हेर्नुस्
scorekeeper = अंक खाता
    .about = साँच्चैका तासले खेल्दा अंक टिप्नुस्। अफलाइन पनि चल्छ।
bid-word =
    { $game ->
        [callbreak] कल
       *[spades] बोली
    }
# After a chance of making a bid, which with partners is that of the side's total.
with-partner =
    { $teams ->
        [partners] {" "}(पार्टनरसहित)
       *[solo] {""}
    }
by-hand = आफैँ कपी गर्नुस्
    .why = यो ब्राउजरले यसलाई सेयर वा कपी गर्न मानेन।
    .text = कपी गर्ने पाठ
    .select = माथिको पाठ छानेर कपी गर्नुस्।
no-download = यो ब्राउजरले फाइल सेभ नगर्न सक्छ
    .text = यो एपभित्रको ब्राउजरले प्रायः फाइल सेभ गर्न सक्दैन। बरु पाठ कपी गरेर नोट वा सन्देशमा टाँस्नुस्, र { $name } नाममा राख्नुस्।
    .picture = यो एपभित्रको ब्राउजरले प्रायः तस्बिर सेभ गर्न सक्दैन। बरु स्क्रिनसट लिनुस्।
    .anyway = तैपनि डाउनलोड गरी हेर्नुस्
card-BJ = ठूलो जोकर
    .size = ठूलो
card-LJ = सानो जोकर
    .size = सानो
card-promoted = बढुवा भएको: हुकुमको एक्काभन्दा ठूलो तुरुप

suit-S = हुकुम
suit-H = पान
suit-C = चिडी
suit-D = इँटा
rank-name =
    { $rank ->
        [A] एक्का
        [K] बादशाह
        [Q] बेगम
        [J] गुलाम
       *[other] { $rank }
    }
card-name = { $suit }को { rank-name }

## Home

play-again = फेरि खेल्नुस्
play-callbreak = कल ब्रेक खेल्नुस्
play-spades = स्पेड्स खेल्नुस्
partners = जोडीमा
continue = जारी राख्नुस्
under-way = { $game }, राउन्ड { $deal }
    .again = फेरि प्रयास: { $game }, राउन्ड { $deal }
    .daily = दैनिक राउन्ड: { $game }
    .over = { $game }, सकियो
    .when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
under-way-all = सबै { $count } हेर्नुस्
    .title = अधुरा म्याच
under-way-unknown = सेभ भएको म्याच
under-way-earlier = पहिलेका अधुरा म्याच
brief-target = लक्ष्य { $target }
brief-deals = { $deals } राउन्ड
brief-changes = { $changes } आफ्नै नियम
setup = सेटअप
    .more = अरू खेल
help = कसरी खेल्ने

## Loading and saving

loading = तास फिट्दै…
    .detail = पहिलो पटक खेल डाउनलोड हुन्छ। त्यसपछि छिटो खुल्छ।
starting = बोटलाई ब्युँझाउँदै…
loading-percent = खेल तयार हुँदै छ: { $percent }%
load-failed = खेल खुल्न सकेन।
    .detail = इन्टरनेट जाँचेर फेरि प्रयास गर्नुस्। सेभ भएका म्याच सुरक्षित छन्।
offline-ready = अफलाइन खेल्न तयार
offline-preparing = अफलाइन खेल्नका लागि सेभ हुँदै छ…
offline-failed = अफलाइन खेल्नका लागि अझै सेभ भएको छैन।
offline-unavailable = अफलाइन खेल्न HTTPS र खेल सेभ गर्न दिने ब्राउजर चाहिन्छ।
update = नयाँ संस्करण तयार छ।
    .action = अपडेट
not-saving = सेभ भइरहेको छैन
    .detail = सेभ भइरहेको छैन: यो ब्राउजरको स्टोरेज बन्द छ वा भरिएको छ। खेल्न त मिल्छ, तर पेज बन्द गरे म्याच हराउँछ।
unreadable = यो म्याच खुल्न सकेन
    .detail = यसको सेभ फाइल बिग्रेको छ, वा नयाँ संस्करणको हो। त्यसलाई जस्ताको तस्तै छुट्टै राखिएको छ।
    .download = फाइल डाउनलोड गर्नुस्
rejected = म्याच सुरु हुन सकेन

## Set-up and settings

your-name = तपाईंको नाम
    .placeholder = नलेखे पनि हुन्छ
setup-bots = बोट
level-beginner = सिकारु
    .bots = सिकारु बोट
    .detail = सजिला सूत्रका भरमा खेल्छन्: सिक्दै गर्दाका सबैभन्दा सोझा साथी।
level-casual = ठिकठिकै
    .bots = ठिकठिकैका बोट
    .detail = खेल जान्दछन्, तर मान्छेजस्तै कहिलेकाहीँ चुक्छन्।
level-strong = बलियो
    .bots = बलिया बोट
    .detail = दसौँ लाख राउन्डबाट सिकेका छन्, र अनुभवका भरमा खेल्छन्।
level-expert = माहिर
    .bots = माहिर बोट
    .detail = तपाईंको बोली र झरेका तास बुझ्छन्, अगाडिको सोच्छन्, र म्याच जित्नकै लागि खेल्छन्।
setup-game = खेल
setup-house-rules = आफ्नै नियम
setup-reset = रिसेट
    .done = आफ्नै नियम रिसेट भए।
    .undo = फिर्ता ल्याउनुस्
setup-change = बदल्नुस्
change-rules = खेल वा नियम बदल्नुस्
save = सेभ
start = सुरु
less = { $title }: घटाउनुस्
more = { $title }: बढाउनुस्
out-of-range = { $low } देखि { $high } सम्मको पूर्ण संख्या चाहिन्छ, त्यसैले बदलिएन।
    .keep = { $value } नै राख्नुस्
more-deals = म्याच तैपनि { $deals } राउन्डपछि सकिन्छ।
    .action = { $deals } बनाउनुस्
rule-sets = तपाईंका नियम सेट
rule-set-new = नाम दिएर राख्नुस्
    .copy = कपी राख्नुस्
rule-set-update = परिवर्तन राख्नुस्
rule-set-rename = नाम बदल्नुस्
rule-set-share = लिंक पठाउनुस्
rule-set-delete = मेट्नुस्
    .sure = यो नियम सेट हराउँछ। यसबाट खेलिएका म्याच रहन्छन्।
    .yes = हो, मेट्नुस्
rule-set-name = यी नियमको नाम
    .placeholder = दसैँको खेल
    .keep = राख्नुस्
    .empty = नाम लेख्नुस्।
    .taken = तपाईंको अर्को नियम सेटको नाम यही छ।
rules-link = पठाइएका नियम
    .detail = तपाईंका आफ्नै खेल र नियम जस्ताको तस्तै रहन्छन्।
    .keep = यी नियम राख्नुस्
rules-link-refused = यी नियम खुल्न सकेनन्
    .damaged = लिंक बिग्रेको वा काटिएको छ। फेरि माग्नुस्।
    .unknown = हुकुमले “{ $word }” चिन्दैन। लिंक बिग्रेको छ, वा नयाँ संस्करणको हो।
    .clash = यसका दुई नियम सँगै मिल्दैनन्: “{ $first }” र “{ $second }”।
settings = सेटिङ
speed = गति
    .relaxed = बिस्तारै
    .normal = सामान्य
    .fast = छिटो
sound = आवाज
auto-play = एउटै मिल्ने तास आफैँ खेल्ने
    .detail = एउटा मात्र तास खेल्न मिल्ने भए त्यो आफैँ झर्छ।
one-tap = एकै ट्यापमा खेल्ने
    .detail = नत्र पहिलो ट्यापले तास उठ्छ, दोस्रोले झर्छ।

## Language and looks

language = भाषा
    .note = नेपाली, हिन्दी र बंगाली अनुवाद मेसिनले गरेको हो, मातृभाषीले जाँच्न बाँकी छ।
    .failed = त्यो भाषा लोड हुन सकेन। इन्टरनेट जाँचेर फेरि प्रयास गर्नुस्।
digits = संख्याको लिपि
books = हातलाई “books” भन्ने
    .detail = अंग्रेजीमा स्पेड्स खेल्दा, धेरै अमेरिकीले जस्तै।
list-pair = { $first } र { $last }
theme = थिम
    .system = स्वतः
    .light = उज्यालो
    .dark = अँध्यारो
end-match = यो म्याच छोड्नुस्
    .sure = यो म्याच फेरि जारी राख्न मिल्दैन। सकिएका राउन्ड इतिहासमा रहन्छन्।
    .yes = हो, छोड्छु
settings-coach = कोच
settings-looks = रूपरङ
four-colours = चार रङका तास
    .detail = चिडी हरियो र इँटा निलो देखिन्छ।
large-cards = ठूला तास
left-handed = देब्रे हातले चलाउने
    .detail = टेबलका बटन देब्रेतिर राख्छ।
haptics = भाइब्रेसन
turn-cue = मेरो पालोमा जनाउने
    .detail = हल्का आवाज र भाइब्रेसनले, ती अन छन् भने।
