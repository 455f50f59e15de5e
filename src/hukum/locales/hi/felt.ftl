deal-of-to-target = राउंड { $deal }/{ $deals } · लक्ष्य { $target }
dealer-mark = डी
prompt-last = आख़िरी हाथ अपने आप चलता है
full-screen = पूरी स्क्रीन
    .leave = पूरी स्क्रीन से बाहर
scoreboard = स्कोरबोर्ड
    .numbered = टीम { $number }
beside = टेबल के बगल में
    .coach = अपनी बारी में हिंट दबाएँ, कोच हर चाल यहाँ तौलेगा।

highlight = { $names }: { $what }
    .cut = काटा!
    .overcut = ऊपर से काटा!
    .made =
        { $game ->
            [callbreak] कॉल पूरी!
           *[spades] बोली पूरी!
        }
    .set =
        { $game ->
            [callbreak] कॉल टूटी!
           *[spades] बोली टूटी!
        }
    .nil-made = निल बना!
    .nil-broken = निल टूटा!

suit-order = रंगों का क्रम
rank-order = पत्तों का क्रम
    .high = बड़े से छोटा
    .low = छोटे से बड़ा
banter = बॉट की प्रतिक्रियाएँ
    .detail = जो सबने देखा, उस पर बॉट कभी-कभी कुछ कहते हैं।

banter-cut =
    .Chauri = खुर लग गया, माफ़ करना।
    .Bagh = और बाघ झपटा!
    .Hatti = इसी के लिए बचाकर रखा था।
    .Habre = कच-कच! ये मेरा!
banter-beaten =
    .Chauri = कोई बात नहीं, घास कल भी उगेगी।
    .Bagh = वो मेरा शिकार था!
    .Hatti = ये मुझे याद रहेगा।
    .Habre = अरे! वो मेरा प्यारा पत्ता था!
banter-made =
    .Chauri = धीरे-धीरे पहाड़ चढ़ लिया।
    .Bagh = कोई शक था क्या?
    .Hatti = जैसा गिना, वैसा हुआ।
    .Habre = हो गया! देखा आपने?
banter-set =
    .Chauri = आज चढ़ाई कुछ ज़्यादा थी।
    .Bagh = ये पत्ते किसने फेंटे?
    .Hatti = हाथी से भी चूक होती है।
    .Habre = मैं तो चला अपने पेड़ पर।
banter-praise =
    .Chauri = बढ़िया खेल, दोस्त।
    .Bagh = इंसान के हिसाब से बुरा नहीं।
    .Hatti = समझदारी से खेला।
    .Habre = वाह, मुझे भी सिखाइए!
