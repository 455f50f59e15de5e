scorekeeper = स्कोर शीट
    .about = असली ताश के खेल का स्कोर लिखें। यह ऑफ़लाइन भी चलती है।
sheet-new = नई स्कोर शीट
sheet-list = आपकी स्कोर शीट
sheet-row = { $game } · { $deals } राउंड · { DATETIME($time, day: "numeric", month: "short") }
sheet-players = खिलाड़ी, बारी के क्रम में
    .partners = खिलाड़ी 1 और 3 की जोड़ी है, और 2 और 4 की।
    .same = दो खिलाड़ियों का नाम एक ही है। कृपया अलग-अलग नाम लिखें।
sheet-player = खिलाड़ी { $number }
sheet-first-dealer = पहले कौन बाँटेगा?
sheet-import = CSV फ़ाइल से राउंड लाएँ
    .detail = उसमें deal, player, call और won कॉलम होने चाहिए। अंक यहाँ चुने गए नियमों से जुड़ेंगे।
sheet-missing = वह स्कोर शीट इस डिवाइस पर नहीं है।
sheet-turn = बाँटने की बारी { $dealer } की है, और पहली { bid-word } { $first } की।
sheet-calls =
    { $game ->
        [callbreak] कॉल
       *[spades] बोलियाँ
    }
    .of = { $name } की { bid-word }
    .done = सबकी { bid-word } हो गई
    .change = { bid-word } बदलें
sheet-won = बने हाथ
    .of = { $name } के हाथ
    .promised = { bid-word } { $bid }
    .sum =
        { $tricks ->
            [13] पूरे 13 हाथ गिन लिए गए।
           *[other] हाथों का जोड़ { $tricks } है, 13 नहीं।
        }
    .offered = बाकी हाथ
    .done = अंक जोड़ें
sheet-correct = राउंड { $deal } सुधारें
    .hint = किसी राउंड को सुधारने के लिए उसके नंबर पर टैप करें।
sheet-remove-deal = यह राउंड हटाएँ
    .sure = बाद के राउंड ऊपर आ जाएँगे और कुल अंक फिर जुड़ेंगे।
    .yes = हाँ, हटा दें
sheet-play-on = एक और राउंड खेलें
sheet-chart = हर राउंड के बाद कुल अंक
sheet-picture = तस्वीर
sheet-csv = CSV फ़ाइल
sheet-rename = नाम बदलें
sheet-delete = यह शीट मिटाएँ
    .sure = यह वापस नहीं आएगी।
    .yes = हाँ, मिटा दें

## Why a sheet cannot be read

sheet-too-large = फ़ाइल { $megabytes } MB से बड़ी है। कोई स्कोर शीट इतनी बड़ी नहीं होती।
sheet-workbook = यह स्प्रेडशीट ऐप की अपनी फ़ाइल है। पहले इसे CSV में सेव करें।
sheet-no-header = किसी भी पंक्ति में कॉलम के नाम deal, player, call और won नहीं हैं।
sheet-no-column = हेडर में “{ $column }” कॉलम नहीं है।
sheet-two-columns = पंक्ति { $row }: दो कॉलम का मतलब “{ $column }” है। एक हटाएँ।
sheet-broken = पंक्ति { $row }: एक उद्धरण चिह्न खुला रह गया है।
sheet-no-deals = हेडर के नीचे कोई राउंड नहीं है।
sheet-empty-cell = पंक्ति { $row }: “{ $column }” कॉलम खाली है।
sheet-bad-number = पंक्ति { $row }: “{ $column }” में { $low } से { $high } तक की पूरी संख्या चाहिए, “{ $cell }” नहीं।
sheet-fifth-player = पंक्ति { $row }: { $known } के बाद { $name } पाँचवाँ नाम है। कहीं कोई नाम गलत तो नहीं लिखा?
sheet-few-players = पंक्ति { $row }: खेल में 4 खिलाड़ी चाहिए, पर शीट में गिनती { $count } है।
sheet-twice = पंक्ति { $row }: राउंड { $deal } में { $name } का नाम दो बार है।
sheet-missing-deal = पंक्ति { $row }: इससे पहले राउंड { $deal } आना चाहिए, पर वह नहीं है।
sheet-missing-player = पंक्ति { $row }: राउंड { $deal } में { $name } की पंक्ति नहीं है।
sheet-tricks-at = पंक्ति { $row }: राउंड { $deal } में हाथों का जोड़ { $tricks } है, 13 नहीं।
sheet-tricks = राउंड { $deal } में हाथों का जोड़ { $tricks } है, 13 नहीं।
sheet-bad-deal = राउंड { $deal } में एक संख्या इन नियमों के खिलाफ़ है।
sheet-bad-call = राउंड { $deal } की एक कॉल इन नियमों के खिलाफ़ है: { $low } से { $high } तक ही चलती है।
sheet-too-many-deals = एक शीट में ज़्यादा से ज़्यादा { $most } राउंड आ सकते हैं।
