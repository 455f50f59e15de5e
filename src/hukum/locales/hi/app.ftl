### Hindi. This translation is machine-made, and not yet checked by native speakers.
### Terms: trick हाथ, deal राउंड, match मैच, a player's hand पत्ते, suit रंग, trump तुरुप,
### call कॉल, bid बोली, nil निल, bag बैग, overtrick अतिरिक्त हाथ, points अंक, score स्कोर,
### lead चलना or हाथ शुरू करना, suit led चला हुआ रंग, play खेलना, cut काटना, discard फेंकना,
### void रंग खत्म होना, duck नीचे रहना, move चाल, undo चाल वापस, hint हिंट, review रिव्यू,
### inaccuracy चूक, mistake गलती, blunder भारी भूल, dealer डीलर, partner साथी, host होस्ट.

## The page

app-name = हुकुम
app-title = हुकुम: कॉल ब्रेक और स्पेड्स
app-tagline = कॉल ब्रेक और स्पेड्स। न विज्ञापन, न साइनअप।
app-description = कॉल ब्रेक और स्पेड्स खेलें और सीखें। मुफ़्त, ऑफ़लाइन, बिना साइनअप, और बॉट कभी आपके पत्ते नहीं झाँकते।
needs-script = हुकुम के लिए JavaScript ज़रूरी है। इस साइट के लिए उसे चालू करें और पेज फिर से लोड करें।
too-old = यह ब्राउज़र हुकुम के लिए बहुत पुराना है, या इसमें WebAssembly बंद है। कृपया { $browsers } या इनसे नया ब्राउज़र इस्तेमाल करें।

## Everywhere

home = होम
back = पीछे
close = बंद करें
cancel = रद्द करें
retry = फिर कोशिश करें

play-online = ऑनलाइन खेलें
    .people = { $people } खेल रहे हैं
friends = दोस्तों के साथ खेलें
connecting = जुड़ रहे हैं…
    .detail = सर्वर ने अभी जवाब नहीं दिया। कोशिश जारी है।
back-to-event = आपकी प्रतियोगिता
back-to-table = आपकी टेबल
history = पिछले मैच
    .none = आपके पूरे हुए मैच अपने रिव्यू के साथ यहाँ दिखेंगे।
    .counting = आपके मैचों का हिसाब लग रहा है…
    .more = और देखें
    .unreadable =
        { $count ->
            [one] सेव किया हुआ { $count } मैच पढ़ा नहीं जा सका। वह रखा हुआ है, और एक्सपोर्ट में शामिल होगा।
           *[other] सेव किए हुए { $count } मैच पढ़े नहीं जा सके। वे रखे हुए हैं, और एक्सपोर्ट में शामिल होंगे।
        }
expiry = यह ब्राउज़र आपके खेल मिटा सकता है।
    .title = आपका डेटा
    .more = क्यों?
    .detail = Safari और iPhone या iPad का हर ब्राउज़र, सात दिन के इस्तेमाल में न खोली गई साइट का डेटा मिटा सकता है।
    .advice = बचाने के लिए Share, फिर Add to Home Screen चुनें। वहाँ हुकुम खाली खुलता है, इसलिए “पिछले मैच” में जाकर यहाँ से एक्सपोर्ट और वहाँ इंपोर्ट करें।
learn = सीखें
daily = रोज़ का राउंड
    .detail = न हिंट, न चाल वापस
daily-compare = नतीजा देखें
scorekeeper = स्कोर शीट
    .about = असली ताश के खेल का स्कोर लिखें। यह ऑफ़लाइन भी चलती है।
bid-word =
    { $game ->
        [callbreak] कॉल
       *[spades] बोली
    }
# After a chance of making a bid, which with partners is that of the side's total.
with-partner =
    { $teams ->
        [partners] {" "}(साथी के साथ)
       *[solo] {""}
    }
by-hand = ख़ुद कॉपी करें
    .why = इस ब्राउज़र ने इसे शेयर या कॉपी नहीं करने दिया।
    .text = कॉपी करने का टेक्स्ट
    .select = ऊपर का टेक्स्ट चुनकर कॉपी करें।
no-download = यह ब्राउज़र शायद फ़ाइल सेव न करे
    .text = इस ऐप के अंदर का ब्राउज़र अक्सर फ़ाइल सेव नहीं कर पाता। इसके बजाय टेक्स्ट कॉपी करके किसी नोट या संदेश में चिपकाएँ, और { $name } नाम से रखें।
    .picture = इस ऐप के अंदर का ब्राउज़र अक्सर तस्वीर सेव नहीं कर पाता। इसके बजाय स्क्रीनशॉट लें।
    .anyway = फिर भी डाउनलोड करके देखें
card-BJ = बड़ा जोकर
    .size = बड़ा
card-LJ = छोटा जोकर
    .size = छोटा
card-promoted = बढ़ाया हुआ: हुकुम के इक्के से बड़ा तुरुप

suit-S = हुकुम
suit-H = पान
suit-C = चिड़ी
suit-D = ईंट
rank-name =
    { $rank ->
        [A] इक्का
        [K] बादशाह
        [Q] बेगम
        [J] ग़ुलाम
       *[other] { $rank }
    }
card-name =
    { $suit } { $rank ->
        [Q] की
       *[other] का
    } { rank-name }

## Home

play-again = फिर खेलें
play-callbreak = कॉल ब्रेक खेलें
play-spades = स्पेड्स खेलें
partners = जोड़ी में
continue = जारी रखें
under-way = { $game }, राउंड { $deal }
    .again = दूसरी कोशिश: { $game }, राउंड { $deal }
    .daily = रोज़ का राउंड: { $game }
    .over = { $game }, पूरा हुआ
    .when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
under-way-all = सभी { $count } देखें
    .title = अधूरे मैच
under-way-unknown = सेव किया हुआ मैच
under-way-earlier = पहले के अधूरे मैच
brief-target = लक्ष्य { $target }
brief-deals = { $deals } राउंड
brief-changes = { $changes } घरेलू नियम
setup = सेटअप
    .more = और खेल
help = कैसे खेलें

## Loading and saving

loading = पत्ते फेंटे जा रहे हैं…
    .detail = पहली बार गेम डाउनलोड होता है। उसके बाद यह जल्दी खुलेगा।
starting = बॉट जाग रहे हैं…
loading-percent = गेम तैयार हो रहा है: { $percent }%
load-failed = गेम लोड नहीं हो सका।
    .detail = कनेक्शन जाँचें और फिर कोशिश करें। सेव किए हुए मैच सुरक्षित हैं।
offline-ready = ऑफ़लाइन खेलने के लिए तैयार
offline-preparing = ऑफ़लाइन खेलने के लिए गेम सेव हो रहा है…
offline-failed = ऑफ़लाइन खेलने के लिए अभी सेव नहीं हुआ।
offline-unavailable = ऑफ़लाइन खेलने के लिए HTTPS चाहिए, और ऐसा ब्राउज़र जो गेम सेव कर सके।
update = नया वर्ज़न तैयार है।
    .action = अपडेट करें
not-saving = सेव नहीं हो रहा
    .detail = सेव नहीं हो रहा: इस ब्राउज़र की स्टोरेज बंद है या भर गई है। आप खेल सकते हैं, पर पेज बंद करते ही मैच मिट जाएगा।
unreadable = यह मैच खुल नहीं सका
    .detail = इसकी सेव फ़ाइल खराब है, या किसी नए वर्ज़न की है। उसे जैसा का तैसा अलग रख दिया गया है।
    .download = सेव फ़ाइल डाउनलोड करें
rejected = मैच शुरू नहीं हो सका

## Set-up and settings

your-name = आपका नाम
    .placeholder = ज़रूरी नहीं
setup-bots = बॉट
level-beginner = नौसिखिया
    .bots = नौसिखिए बॉट
    .detail = ये सीधे-सादे तरीके से खेलते हैं: सीखते समय इनके साथ खेलना सबसे आसान है।
level-casual = शौकिया
    .bots = शौकिया बॉट
    .detail = इन्हें खेल आता है, पर इंसानों की तरह कभी-कभी चूक जाते हैं।
level-strong = मज़बूत
    .bots = मज़बूत बॉट
    .detail = इन्होंने लाखों राउंड से सीखा है, और तजुर्बे के दम पर खेलते हैं।
level-expert = एक्सपर्ट
    .bots = एक्सपर्ट बॉट
    .detail = ये आपकी बोली और खेले हुए पत्तों से अंदाज़ा लगाते हैं, आगे की सोचते हैं और मैच जीतने के लिए खेलते हैं।
setup-game = खेल
setup-house-rules = घरेलू नियम
setup-reset = रीसेट
    .done = घरेलू नियम रीसेट हो गए।
    .undo = वापस लाएँ
setup-change = बदलें
change-rules = खेल या नियम बदलें
save = सेव करें
start = शुरू करें
less = { $title }: घटाएँ
more = { $title }: बढ़ाएँ
out-of-range = यहाँ { $low } से { $high } तक की पूरी संख्या चाहिए, इसलिए बदलाव नहीं हुआ।
    .keep = { $value } ही रखें
more-deals = मैच फिर भी { $deals } राउंड के बाद खत्म हो जाएगा।
    .action = { $deals } करें
rule-sets = आपके नियम सेट
rule-set-new = नाम देकर रखें
    .copy = कॉपी रखें
rule-set-update = बदलाव रखें
rule-set-rename = नाम बदलें
rule-set-share = लिंक भेजें
rule-set-delete = हटाएँ
    .sure = यह नियम सेट मिट जाएगा। इससे खेले गए मैच बने रहेंगे।
    .yes = हाँ, हटाएँ
rule-set-name = इन नियमों का नाम
    .placeholder = दिवाली की महफ़िल
    .keep = रखें
    .empty = कोई नाम लिखें।
    .taken = आपके एक और नियम सेट का यही नाम है।
rules-link = भेजे गए नियम
    .detail = आपके अपने खेल और नियम जैसे हैं, वैसे ही रहेंगे।
    .keep = ये नियम रखें
rules-link-refused = ये नियम खुल नहीं सके
    .damaged = लिंक खराब या अधूरा है। उसे दोबारा मँगवाएँ।
    .unknown = हुकुम “{ $word }” को नहीं पहचानता। लिंक खराब है, या नए वर्ज़न का है।
    .clash = इसके दो नियम साथ नहीं चल सकते: “{ $first }” और “{ $second }”।
settings = सेटिंग
speed = रफ़्तार
    .relaxed = धीमी
    .normal = सामान्य
    .fast = तेज़
sound = आवाज़
auto-play = मजबूरी का पत्ता अपने आप खेलें
    .detail = जब एक ही पत्ता खेला जा सकता हो, तो वह खुद चल जाता है।
one-tap = एक टैप में खेलें
    .detail = वरना पहले टैप से पत्ता उठता है और दूसरे से खेला जाता है।

## Language and looks

language = भाषा
    .note = नेपाली, हिंदी और बांग्ला के अनुवाद मशीन ने किए हैं। ये भाषाएँ बोलने वालों ने इन्हें अभी जाँचा नहीं है।
    .failed = वह भाषा लोड नहीं हो सकी। कनेक्शन जाँचें और फिर कोशिश करें।
digits = संख्याएँ
books = हाथ को “books” कहें
    .detail = अंग्रेज़ी में स्पेड्स खेलते समय, जैसा कई अमेरिकी कहते हैं।
list-pair = { $first } और { $last }
theme = थीम
    .system = अपने आप
    .light = लाइट
    .dark = डार्क
end-match = यह मैच छोड़ें
    .sure = इसे फिर आगे नहीं खेल पाएँगे। पूरे हुए राउंड “पिछले मैच” में रहेंगे।
    .yes = हाँ, छोड़ दें
settings-coach = कोच
settings-looks = रंग-रूप
four-colours = चार रंगों वाली गड्डी
    .detail = चिड़ी हरी दिखती है और ईंट नीली।
large-cards = बड़े आकार के पत्ते
left-handed = बाएँ हाथ वालों के लिए
    .detail = टेबल के बटन बाईं ओर आ जाते हैं।
haptics = वाइब्रेशन
turn-cue = मेरी बारी पर बताएँ
    .detail = हल्की आवाज़ और वाइब्रेशन से, अगर वे चालू हों।
