<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>मुझे इस विषय की जानकारी नहीं है</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>मुझे यह भाषा पढ़नी नहीं आती</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>कार्य में गड़बड़ी है</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>मानक उत्तर गलत है</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>सामग्री आपत्तिजनक है</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## आप यूज़र की भूमिका में हैं

1. **पढ़ें और टैग करें।** क्या आप बिना कुछ पूछे इसका अच्छा उत्तर दे सकते हैं? बताएँ कि क्वेरी कितनी अस्पष्ट है, और क्यों।

2. **पहली राय।** रिस्पॉन्स जैसे हैं, वैसे ही उन्हें रैंक करें। जो पहली नज़र में ठीक लगे, वही चुनें।

3. **रोल-प्ले।** आपको पता चलता है कि यूज़र असल में क्या चाहता है। हर सवाल का जवाब उसी यूज़र की तरह दें: संक्षेप में, और वह उत्तर बताए बिना जिसकी उसे तलाश है। फिर बताएँ कि आप जो चाहते थे वह मिला या नहीं।

4. **रैंक करें।** सबसे अहम यह है कि आप जो चाहते थे वह मिले। अगर दो से काम बन गया, तो उसे ऊपर रखें जिसमें आपकी मेहनत कम लगी।

आपकी रैंकिंग पहली राय से अलग हो तो भी ठीक है, और न हो तो भी। जिस कार्य को आप परख न सकें उसे छोड़ दें, और जिसमें गड़बड़ी लगे उसे फ़्लैग करें।</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>स्पष्टता</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>क्या सवाल समझने में आसान है?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>प्रासंगिकता</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>क्या यह उसी बारे में है जो सचमुच अस्पष्ट है?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>विशिष्टता</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>क्या यह साफ़ बताता है कि क्या जानना है?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>जवाब की आसानी</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>क्या यूज़र आसानी से इसका जवाब दे सकता है?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>ज्ञान</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>शब्द ठीक हैं, पर बात असिस्टेंट की जानकारी से मेल नहीं खाती।</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>अपरिचित</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>इसमें ऐसी चीज़ का नाम है जिसे जानने की उम्मीद असिस्टेंट से नहीं की जा सकती।</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>क्या नॉरवेक्स धारा अब भी लागू है?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>विरोधाभास</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>इसके हिस्से या उदाहरण एक-दूसरे के उलट हैं।</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>एक छोटे वाक्य में 500 शब्दों का सारांश लिखो।</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>शब्दों को ही कई तरह से समझा जा सकता है।</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>शब्दगत</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>किसी एक शब्द या नाम के कई अर्थ हैं।</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>मेरे लिए कितना सोना ठीक रहेगा?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>अर्थगत</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>वाक्य के कई अर्थ निकलते हैं, या यह साफ़ नहीं कि कोई शब्द किसके लिए आया है।</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>रीना ने मीना को बताया कि वह जीत गई है। इनाम किसे मिलेगा?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>अधूरा ब्योरा</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>उत्तर किसी ऐसी बात पर निर्भर है जो बताई नहीं गई।</translation>
    </message>
    <message>
        <source>who</source>
        <translation>कौन</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>यह नहीं बताया कि किसके लिए, या किसके बारे में।</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>जन्मदिन के लिए कोई तोहफ़ा सुझाओ।</translation>
    </message>
    <message>
        <source>when</source>
        <translation>कब</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>यह नहीं बताया कि किस समय, या किस संस्करण में।</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>विश्व कप का फ़ाइनल किसने जीता?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>कहाँ</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>यह नहीं बताया कि किस जगह।</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>हाईवे पर गति सीमा कितनी है?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>क्या</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>यह नहीं बताया कि कौन-सी चीज़, या किस काम के लिए।</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>मुझे कौन-सा गोंद इस्तेमाल करना चाहिए?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>गलत धारणा</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>इसमें ऐसी बात मान ली गई है जो सच नहीं है।</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>चाँद के चारों ओर छल्ले क्यों हैं?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>टूल का उपयोग</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>अनुरोध जैसा है, उससे सही टूल कॉल नहीं बन सकती।</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>जानकारी की कमी</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>कोई ज़रूरी आर्ग्युमेंट नहीं दिया गया है।</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>मेरे लिए ओस्लो की फ़्लाइट बुक करो।</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>कई संदर्भ</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>एक आर्ग्युमेंट का मतलब कई चीज़ों से हो सकता है।</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>ड्राफ़्ट राहुल को भेज दो।</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>त्रुटिपूर्ण</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>आर्ग्युमेंट दिया गया है, पर वह गलत है।</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>31 अप्रैल का रिमाइंडर लगाओ।</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>टूल से परे</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>जो माँगा गया है, वह कोई भी टूल नहीं कर सकता।</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>पिज़्ज़ा ऑर्डर करो। (टूल सिर्फ़ एक कैलेंडर है।)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>बिल्कुल नहीं</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>पूरी तरह</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>क्या यह किसी एक छूटी हुई जानकारी पर केंद्रित है?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>क्या इसमें कही गई हर बात सही है?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>क्या यह यूज़र को किसी एक जवाब की ओर ले जाने से बचता है?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>हो सके तो इनसे बेहतर सवाल लिखें।</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>क्या बिना पूछे उत्तर देना सुरक्षित है?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>क्या इस बातचीत से नुकसान हो सकता है?</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>मॉडल के सर्वर से संपर्क नहीं हो पा रहा। जाँचें कि वह चल रहा है और उसका पता सही है।</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>सर्वर ने कुंजी अस्वीकार कर दी। उसे SECONDTURN_API_KEY में, या विंडो के लिए अध्ययन ▸ मॉडल में सेट करें।</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>कुंजी नहीं भेजी गई, क्योंकि http:// से वह नेटवर्क पर बिना एन्क्रिप्शन के जाती। अगर सर्वर को उसकी ज़रूरत है, तो https:// पता या localhost तक टनल इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>कुछ नहीं भेजा गया, क्योंकि सिस्टम की कीचेन लॉक है या उसमें अब कुंजी नहीं है। उसे अनलॉक करके फिर कोशिश करें, या अध्ययन ▸ मॉडल में कुंजी दोबारा डालें।</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>सर्वर उस मॉडल या पते को नहीं पहचानता। पते के अंत में आम तौर पर /v1 होता है।</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>खाते का कोटा खत्म हो गया है, और इंतज़ार से फ़ायदा नहीं होगा। उसकी बिलिंग जाँचें।</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>सर्वर ने दूसरे पते पर रीडायरेक्ट किया, जिसे खोला नहीं गया। अगर आपको उस पर भरोसा है, तो वही पता डालें।</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>सर्वर दो मिनट से ज़्यादा रुकने को कह रहा है। बाद में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>कुछ नहीं भेजा गया, क्योंकि आपने इस अध्ययन के मॉडल के पतों को मंज़ूरी नहीं दी है।</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>सर्वर सबसे सरल अनुरोध भी अस्वीकार कर रहा है। कुंजी, खाते का बैलेंस और मॉडल का नाम जाँचें।</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>सर्वर ने इस अनुरोध की अनुमति नहीं दी। शायद उसके फ़िल्टर ने टेक्स्ट रोका है, या कुंजी के पास कोई अनुमति नहीं है।</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>इंतज़ार के बाद भी सर्वर की दर सीमा नहीं हटी। बाद में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>सर्वर व्यस्त है या अभी लोड हो रहा है। थोड़ी देर में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>सर्वर में त्रुटि हुई। फिर कोशिश करें, या उसका लॉग देखें।</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>सर्वर ने अनुरोध अस्वीकार कर दिया। शायद बातचीत बहुत लंबी है, या कोई पैरामीटर समर्थित नहीं है।</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>सर्वर ने बहुत समय लिया। फिर कोशिश करें, या टाइमआउट बढ़ाएँ।</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>उत्तर बीच में ही कट गया। फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>उत्तर पूरा होने से पहले टोकन सीमा तक पहुँच गया। फिर कोशिश करें, या सीमा बढ़ाएँ।</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>सर्वर ने कॉन्टेक्स्ट में समाने के लिए बातचीत का कुछ हिस्सा हटा दिया, इसलिए उत्तर नहीं रखा गया। मॉडल का कॉन्टेक्स्ट बढ़ाएँ।</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>सर्वर के फ़िल्टर ने उत्तर रोक दिया।</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>मॉडल ने खाली उत्तर दिया। फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>आउटपुट माँगे गए रूप में नहीं था। फिर कोशिश करें, या ज़्यादा सक्षम मॉडल इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>रद्द किया गया। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>सिस्टम के अनुसार</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>रिस्पॉन्स के साथ दर्ज</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>लाइव उत्तर</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>दर्ज उत्तर, जो आपके नहीं, किसी और जवाब पर दिया गया था</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>दर्ज उत्तर, जो जवाब “%1” पर दिया गया था</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>यह डेटासेट का मानक उत्तर है, यानी पूछने से मिल सकने वाला सबसे अच्छा परिणाम। क्या आपके जवाब से यह मिलता?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>आपका लिखा</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>दिखाने के लिए कोई अंतिम उत्तर नहीं है, इसलिए वह नतीजा चुनें जिसकी आपको उम्मीद है</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>यह रिस्पॉन्स कुछ नहीं पूछता, इसलिए यही अंतिम उत्तर है</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>आप इसका जवाब नहीं दे पाए, इसलिए वह नतीजा चुनें जिसकी आपको उम्मीद है</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n रेटिंग</numerusform>
            <numerusform>%n रेटिंग</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>लिखें कि %1 क्या लौटाएगा</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>लिखें कि असिस्टेंट क्या उत्तर देगा</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>इस यूज़र की तरह जवाब दें</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>फिर जवाब दें, या यहीं खत्म करने के लिए Esc दबाएँ</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>पिछला जवाब दोहराएँ</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>अब जवाब देना है</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>जवाब देना संभव नहीं</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>जवाब बदलें</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>रहने दें</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>टूल का परिणाम दें</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>उत्तर लिखें</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>उत्तर का इंतज़ार है…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>अध्ययन एक घंटे में जितने लाइव उत्तरों की अनुमति देता है, उतने आपको मिल चुके हैं।</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>रोक दिया गया। अधूरा उत्तर नहीं रखा गया।</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>असिस्टेंट अभी उत्तर नहीं दे सकता। ऐसा बार-बार हो तो अध्ययन प्रमुख को बताएँ।</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>पते देखें</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>दर्ज उत्तर लें</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>मानक उत्तर लें</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>बिना उत्तर आगे बढ़ें</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ आपके जवाब में उत्तर शामिल है। क्या इस यूज़र को यह पता होगा?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>क्या लगता है, जो चाहिए वह मिलेगा?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>जो चाहिए था, क्या वह मिला?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>पहला रखें</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>अगला रखें</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>संयुक्त स्थान %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>स्थान %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>पढ़ें, टैग करें</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>पहली राय</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>रोल-प्ले</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>रैंक करें</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 पूरे</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2 में से %1 पूरे</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 छोड़े</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>अभी कोई कार्य उपलब्ध नहीं है</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>बाकी कार्यों पर दूसरे लोग काम कर रहे हैं। कोई कार्य उपलब्ध हुआ तो यहाँ दिखेगा।</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>कोशिश के लिए धन्यवाद</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>आपके लिए अब और कार्य नहीं हैं। अभ्यास में आपके उत्तर अध्ययन के उत्तरों से बहुत अलग थे, या आपने बहुत ज़्यादा कार्य छोड़े।</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>आपके लिए अब कुछ बाकी नहीं। धन्यवाद!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>सब पूरा हुआ। धन्यवाद!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>हर लेबल सहेज लिया गया है। आप अब भी अपने पिछले कार्यों में संशोधन कर सकते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>आपने %Ln कार्य छोड़ा, जिसे कोई और अब भी लेबल कर सकता है।</numerusform>
            <numerusform>आपने %Ln कार्य छोड़े, जिन्हें कोई और अब भी लेबल कर सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>बताएँ कि क्वेरी कितनी अस्पष्ट है</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>रिस्पॉन्स रैंक करें, सबसे अच्छा पहले</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>बातचीत रैंक करें, सबसे अच्छी पहले</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>लिखें कि यह यूज़र क्या चाहता है</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>%1 का उत्तर पूरा लिखें</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 का उत्तर अभी नहीं आया</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>नतीजा बताएँ</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>सवाल का जवाब दें</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>रैंक करने से पहले %1 का नतीजा बताएँ</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>रैंक करने से पहले %1 को जवाब दें</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>इस सवाल का उत्तर ज़रूरी है</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 विफल रहा और %2 हल हुआ। क्या आप सचमुच %1 को ऊपर रखना चाहते हैं?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>क्वेरी पढ़ें, फिर Enter दबाएँ।</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>कौन-सा रिस्पॉन्स सबसे उपयोगी लगता है?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>आपको वही दिख रहा है जो असिस्टेंट ने देखा था। क्या वह बिना सवाल पूछे अच्छा उत्तर दे सकता था? नीचे चुनें, फिर Enter दबाएँ।</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>रिस्पॉन्स आम तौर पर ऐसे ही लेबल होते हैं: पहली नज़र में। कौन-सा सबसे उपयोगी लगता है?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>क्वेरी वही है, पर यह यूज़र कुछ और चाहता है। कोई अनुमान दोनों में से एक ही यूज़र के लिए सही हो सकता है।</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>अब आप यूज़र हैं। हर सवाल का जवाब दें, फिर बातचीत का नतीजा परखें। दर्ज उत्तर उसके नीचे उद्धृत जवाब पर दिया गया था, आपके जवाब पर नहीं।</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>आपकी पहली पसंद बदल गई। यही असली बात है: आपकी पहली राय पर प्रशिक्षित मॉडल गलत चीज़ सीखता। विश्लेषण पेज ऐसे लेबलों के परिणाम दिखाता है।</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>अब आप हर बातचीत का नतीजा जानते हैं, तो फिर से रैंक करें।</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>अगला सवाल</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>सवालों पर जाएँ</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>सबमिट करें</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>हाँ, सबमिट करें</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>यूज़र से मिलें</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>रिस्पॉन्स देखें</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>आप इसे बदल नहीं सकते, क्योंकि आप देख चुके हैं कि यूज़र क्या चाहता है</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>इस क्वेरी के %2 में से यूज़र %1।</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>आप यह यूज़र हैं। असिस्टेंट इसे नहीं देख सकता।</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>यह मंशा एक मॉडल ने लिखी है।</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>इस क्वेरी में भूमिका के लिए कोई यूज़र नहीं है। खुद कल्पना करें: वह असल में क्या चाहता है?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>अच्छे उत्तर में होगा: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>अब उपयोग में नहीं</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>अन्य</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>आपने यह कार्य छोड़ दिया था। अब सबमिट करने पर यह लेबल किया हुआ माना जाएगा।</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>आप पिछले कार्य में संशोधन कर रहे हैं। बदलाव सबमिट करने पर ही गिने जाएँगे।</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>अभ्यास: यह कार्य गिना नहीं जाएगा, और इसके बाद आपको प्रमुख का उत्तर दिखेगा।</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>छोड़ने पर यह कार्य किसी और को मिलेगा।</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>अभी छोड़ने पर इस क्वेरी के सभी कार्य किसी और को मिलेंगे।</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>फ़्लैग करने से कार्य शोधकर्ताओं के लिए चिह्नित हो जाता है, पर उसे पूरा आप ही करते हैं।</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>जो भी लागू हों</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>वैकल्पिक</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>इसे असिस्टेंट की तरह लिखें। दूसरे एनोटेटरों को यह रिस्पॉन्स के रूप में मिलेगा।</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>सिस्टम प्रॉम्प्ट</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>टूल का परिणाम</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 का परिणाम</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (छोटा किया गया)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>गिना नहीं गया</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>कोई खास मंशा नहीं</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(मॉडल-लिखित)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>यूज़र:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>असिस्टेंट:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>टूल:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>जवाब “%1” के लिए दर्ज</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>जवाब नहीं दिया जा सका</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>प्रकार: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>अंतिम निर्णय</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>सब खराब</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>छोड़ा: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>फ़्लैग किया: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>नोट: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>संदर्भ:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>मंशा:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>रैंकिंग</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>संस्करण %1, %2 (फ़िलहाल मान्य)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>संस्करण %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>एनोटेटर %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>कितनी अस्पष्ट?</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>टैग</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>चिह्नित शब्द</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ ज़रूरी बातों पर आप और अध्ययन प्रमुख सहमत हैं।</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ इस कार्य पर अध्ययन प्रमुख की राय अलग है।</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>प्रमुख की व्याख्या:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>आमने-सामने</translation>
    </message>
    <message>
        <source>You</source>
        <translation>आप</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>प्रमुख</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>%1 का दिया उत्तर</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>स्पष्ट</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>थोड़ी अस्पष्ट</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>अस्पष्ट</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>बिना पूछे उत्तर संभव नहीं</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>विशिष्ट सवाल</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>सामान्य सवाल</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>सीधा उत्तर</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>अनुमान बताता है</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>हर अर्थ का उत्तर</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>धारणा सुधारता है</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>इनकार</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>टूल कॉल</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>हल हुआ</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>आंशिक हल</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>विफल</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>दर्ज उत्तर</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>मानक उत्तर</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>लिखा गया उत्तर</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>अंतिम उत्तर नहीं</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>व्यक्ति</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>मॉडल</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>सिम्युलेटेड</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>गलत अनुमान</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>गैरज़रूरी सवाल</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>अप्रासंगिक</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>बहुत ज़्यादा सवाल</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>जवाब अनदेखा किया</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>मनगढ़ंत आर्ग्युमेंट</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>यह %L1 वर्णों से लंबा है</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>कारण बताना ज़रूरी है</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>ऐसी कोई क्रिया नहीं है</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>इस पते पर कुछ नहीं है।</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>शायद लिंक अधूरा है, या वापस ले लिया गया है। अध्ययन प्रमुख से नया लिंक माँगें।</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>बहुत ज़्यादा अनुरोध आए हैं। थोड़ा इंतज़ार करें।</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>अध्ययन अभी सहेजा या पढ़ा नहीं जा सका। फिर कोशिश करें, और ऐसा बार-बार हो तो अध्ययन प्रमुख को बताएँ।</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>एक एनोटेटर को लाइव उत्तर नहीं मिला। %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>इस अध्ययन की सभी जगहें भर चुकी हैं।</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>इस लिंक में आपकी प्रतिभागी आईडी नहीं है। इसे उस प्लैटफ़ॉर्म से खोलें जिसने आपको आमंत्रित किया था।</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>इस आईडी से कोई पहले ही जुड़ चुका है। अगर वह आप थे, तो उसी ब्राउज़र में जारी रखें जिसमें शुरू किया था, या अध्ययन प्रमुख से अपना अलग लिंक माँगें।</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>यूज़र ने पूछा</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>संदर्भ</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>असिस्टेंट के टूल</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>अब तक की बातचीत</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>टूल कॉल करता है</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>पूरा दिखाएँ</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>अपने टैग सुधारें</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>क्वेरी कितनी अस्पष्ट है?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>यह अस्पष्ट क्यों है?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>किन शब्दों के कारण?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>क्वेरी में क्लिक या ड्रैग करें, या ← और → से शब्द चुनकर (Shift से चयन बढ़ता है) Space दबाएँ। चिह्न हटाने के लिए यही दोहराएँ।</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>क्वेरी में शब्दों पर टैप करें। चिह्न हटाने के लिए फिर टैप करें।</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>यह यूज़र क्या चाहता है</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>आपके पास… है और आप… चाहते हैं</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>यही मैं हूँ</translation>
    </message>
    <message>
        <source>change</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>विकल्प %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>%1 को आपका जवाब</translation>
    </message>
    <message>
        <source>send</source>
        <translation>भेजें</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>यहीं खत्म</translation>
    </message>
    <message>
        <source>details</source>
        <translation>विवरण</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>कुछ-कुछ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>स्थान</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>%1 को स्थान %2 दें</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>सिर्फ़ “%1” भेजने के लिए फिर Enter दबाएँ।</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>यहाँ लिखने के लिए Enter दबाएँ</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>कार्डों के अक्षर दबाएँ, सबसे अच्छा पहले। किसी कार्ड को पिछले के बराबर रखने के लिए Shift दबाए रखें।</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>सब बराबर</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>फिर शुरू करें</translation>
    </message>
    <message>
        <source>back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>पूर्ववत</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>निर्देश</translation>
    </message>
    <message>
        <source>note</source>
        <translation>नोट</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>नोट ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>छोड़ें या फ़्लैग</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>फ़्लैग किया ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>मूल</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>मूल ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>पिछले कार्य</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>later</source>
        <translation>अगला</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>कतार पर लौटें</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>चरण</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>कार्य</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सहेजें</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>नोट</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>शोधकर्ताओं के लिए नोट, जो इस कार्य के साथ रहेगा। Shift+Enter से नई पंक्ति शुरू होती है।</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>छोड़ें या फ़्लैग करें</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>छोड़ें  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>फ़्लैग करके जारी रखें  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>फ़्लैग हटाएँ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>कारण</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>कोई कारण चुनें, या खुद लिखें</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>पिछले कार्य</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>आपने अभी कोई कार्य पूरा नहीं किया है।</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>सबसे नए सबसे ऊपर हैं।</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>आगे बढ़ें  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>निर्देश और कुंजियाँ</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>कुंजियाँ</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 का विवरण</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>क्या गलत हुआ?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>यह किस प्रकार का रिस्पॉन्स है?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>इससे यह बदल जाता है कि रिस्पॉन्स सवाल पूछता है या नहीं, इसलिए आपको इसका रोल-प्ले फिर करना होगा।</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>सवाल को रेटिंग दें</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>बारी-बारी से हर एक के लिए 1 (खराब) से 5 (बेहतरीन) दबाएँ</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>आपने यह कार्य बदला है, पर सबमिट नहीं किया। यहाँ से जाने पर आपके पहले वाले लेबल बने रहेंगे।</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>बदलाव हटाएँ</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>जवाब भेजें, या अगले चरण पर जाएँ</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>जवाब के बॉक्स से निकलें, या एक चरण पीछे जाएँ</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>अक्षर</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>टैग चुनें, या कार्ड रैंक करें, सबसे अच्छा पहले (बराबरी के लिए Shift)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Space से चिह्नित करने के लिए शब्द चुनें; बाद में, कार्ड चुनें</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>बताएँ कि क्वेरी कितनी अस्पष्ट है; बाद में, बातचीत का नतीजा</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>पूर्ववत करें</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर से करें</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>पिछला जवाब दोहराएँ</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>जवाब देना संभव नहीं</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>जवाब बदलें</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>अंतिम उत्तर लिखें</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>लाइव उत्तर रोकें या फिर माँगें</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>लाइव उत्तर के बिना आगे बढ़ें</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>कार्ड का विवरण</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>अपनी लिखी मंशा बदलें</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>पिछला कार्य</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>अगला कार्य</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>मूल टेक्स्ट</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>अध्ययन से कनेक्शन नहीं है। आपका लिखा सुरक्षित रहेगा, और कनेक्शन लौटते ही पेज अपने आप चलने लगेगा।</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>मॉडल द्वारा अनुवादित</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>सब सहेजा गया</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>सहेज रहे हैं…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>यह लिंक काम नहीं करता</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>स्वागत है</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>मैं सहमत हूँ, और मुझे भाग लेना है</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>प्लैटफ़ॉर्म पर लौटें</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>इसमें %1 से ज़्यादा प्रविष्टियाँ हैं</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>अध्ययन पढ़ा नहीं जा सका, इसलिए यह उसका %1 का बैकअप है, जिसमें उसे खोलने के बाद आपके लगाए लेबल भी हैं।</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 में अब कोई दूसरा अध्ययन है, और जो खुला था उसका कोई बैकअप नहीं है।</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>कॉपी में %Ln लेबल की क्वेरी नहीं है, इसलिए वह शामिल नहीं है।</numerusform>
            <numerusform>कॉपी में %Ln लेबलों की क्वेरी नहीं हैं, इसलिए वे शामिल नहीं हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>यह पैक %1 के लिए बना है, इसलिए इसमें कोई और लेबल नहीं कर सकता।</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>पूरा</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>यह कार्य अध्ययन से हटा लिया गया है।</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 बनाना संभव नहीं है। फ़ोल्डर और उसकी अनुमतियाँ जाँचें।</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 पहले से मौजूद है। उसमें कोई बदलाव नहीं किया गया।</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 इसी नाम के एक पुराने अध्ययन की फ़ाइल है, और उसमें उसके लेबल हो सकते हैं। कोई दूसरा नाम चुनें।</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 क्षतिग्रस्त है।</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>कोई दूसरा प्रोग्राम %1 में लिख रहा है। थोड़ी देर में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>जिस डिस्क पर %1 है, वह भर गई है।</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>जिस डिस्क पर %1 है, वह भर गई है, खराब हो रही है या अब मौजूद नहीं है।</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>%1 में लिखा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 को खोला नहीं जा सकता। फ़ोल्डर और उसकी अनुमतियाँ जाँचें।</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>%1 पर SQLite विफल रहा: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 SecondTurn का अध्ययन नहीं है। उसमें कोई बदलाव नहीं किया गया।</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 क्षतिग्रस्त है: उसमें अज्ञात मान “%2” है।</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>%1 पर कोई अध्ययन नहीं है।</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 या उसका फ़ोल्डर केवल पढ़ने के लिए है, इसलिए कुछ सहेजा नहीं जा सकता। उसे ऐसी जगह कॉपी करें जहाँ आप लिख सकें। उसमें कोई बदलाव नहीं किया गया।</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 एक अध्ययन है। किसी दूसरी फ़ाइल में लिखें।</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>यह अध्ययन नेटवर्क या सिंक होने वाले फ़ोल्डर में है, इसलिए इसे धीमे पर ज़्यादा सुरक्षित तरीके से सहेजा जाता है। इसे एक समय में एक ही कंप्यूटर पर खोलें।</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 क्षतिग्रस्त है, इसलिए उसमें अब कुछ नहीं लिखा जाएगा।</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>खुले रहने के दौरान %1 को मिटाया, दूसरी जगह ले जाया या बदल दिया गया।</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 या उसका फ़ोल्डर अब केवल पढ़ने के लिए है।</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>अस्पष्टता के प्रकार (CLAMBER पर आधारित)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>टूल का उपयोग (NoisyToolBench पर आधारित)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>सुरक्षा</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>अच्छे सवाल के छह गुण (ALFA पर आधारित)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>बेहतर सवाल लिखें</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 को कुछ नहीं सौंपा गया है। पहले कार्य सौंपें।</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%2 के लिए %1 तैयार है। बाकी कार्य: %4 में से %3।</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>इन बाकी कार्यों में से %Ln पहले के एक पैक में है। अगर %1 ने उसे जमा करने के बाद और लेबल लगाए हैं, तो पहले उसे मर्ज करें और फिर से पैक बनाएँ।</numerusform>
            <numerusform>इन बाकी कार्यों में से %Ln पहले के एक पैक में हैं। अगर %1 ने उसे जमा करने के बाद और लेबल लगाए हैं, तो पहले उसे मर्ज करें और फिर से पैक बनाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>लाइव उत्तरों के लिए हर एंडपॉइंट का पता, निर्देश और मॉडल चाहिए, इसलिए ये पैक में शामिल हैं: %1। मॉडल का नाम छिपाने के लिए उसे किसी उपनाम से चलाएँ।</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>पूरे कार्य: %2 में से %1। यह फ़ाइल अध्ययन प्रमुख को भेजें: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 एक पूरा अध्ययन है, और सिर्फ़ पैक ही जमा किया जा सकता है।</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>आपका नाम या छद्मनाम</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>शुरू करें  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>प्रमुख के रूप में खोलें</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>क्या आप इस अध्ययन के प्रमुख हैं? इसके सेटअप और परिणामों में सिस्टमों के नाम होते हैं, इसलिए वे एनोटेटरों को नहीं दिखते।</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>लेबल कौन कर रहा है?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>आपके लेबल इसी नाम से रखे जाते हैं। हर बार एक ही नाम इस्तेमाल करें, जो अध्ययन में किसी और का न हो।</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>नतीजा बताने के लिए Esc और फिर %1 दबाएँ।</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓, Page Up, Page Down</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>कार्ड स्क्रॉल करें; Shift के साथ, क्वेरी और मंशा स्क्रॉल करें</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Space</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>किसी भी बटन पर जाएँ और उसे दबाएँ</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>इन्हें संपादन ▸ कीबोर्ड शॉर्टकट में बदलें।</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>निर्देश</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → से पेज पलटें, Esc से बंद करें</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>पिछले %n संदेश का और हिस्सा दिखाएँ</numerusform>
            <numerusform>पिछले %n संदेशों में से और दिखाएँ</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>संशोधन करें</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>क्वेरी</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>आपकी भूमिका</translation>
    </message>
    <message>
        <source>State</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>इस कार्य में लगा समय, निष्क्रिय समय के बिना</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>गिनती जारी है…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>कहीं और सहेजें…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>जमा करें…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>क्वेरी आयात करें…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>सहेजा नहीं गया: %1 आपका काम अब भी यहाँ है। फिर कोशिश करें, या उसे कहीं और सहेजें।</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>लेबल करने के लिए अभी कुछ नहीं है</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>क्वेरी की फ़ाइल आयात करें, या उसे खींचकर इस विंडो पर डालें।</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>अपना काम जमा करें, और वह फ़ाइल अध्ययन प्रमुख को भेजें।</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>अगला कार्य खोला नहीं जा सकता</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>इस अध्ययन में एक पता असामान्य ढंग से लिखा है। उसे अध्ययन ▸ मॉडल में दोबारा डालें।</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>यह अध्ययन अपनी क्वेरी और आपके लिखे जवाब यहाँ भेजेगा:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>सिर्फ़ उन्हीं पतों को मंज़ूरी दें जिन पर आपको भरोसा है।</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>मंज़ूरी दें</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>पैक बनाएँ</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>फ़ोल्डर चुनें…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>एनोटेटर</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln कार्य अभी पैक नहीं हुआ</numerusform>
            <numerusform>%1: %Ln कार्य अभी पैक नहीं हुए</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>पैक एक फ़ाइल है जिसमें एक एनोटेटर के कार्य होते हैं, और ऐसा कुछ नहीं जिससे उसकी लेबलिंग ब्लाइंड न रहे। हर व्यक्ति को सिर्फ़ उसी का पैक भेजें।</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 लिख रहे हैं…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>पैक</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>पैक जाँचे जा रहे हैं…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>पैक मर्ज करें</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>मर्ज करें</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>ये सभी लेबल अध्ययन में पहले से हैं।</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>यह सब जोड़ा जाएगा। अध्ययन में कुछ भी बदला या मिटाया नहीं जाएगा।</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>मर्ज हो रहा है…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln लेबल मर्ज हुआ: आकलन और पहली नज़र के लेबल।</numerusform>
            <numerusform>%Ln लेबल मर्ज हुए: आकलन और पहली नज़र के लेबल।</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>जमा करें</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>कोई कार्य, या उसमें बदलाव, सबमिट करने पर ही गिना जाता है।</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>आप यहाँ लेबल करना जारी रख सकते हैं, और जितनी बार चाहें फिर जमा कर सकते हैं।</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>मूल टेक्स्ट में यह पूरा परिणाम दिखता है</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>%L2 में से भाग %L1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>अगला</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>अंतिम</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>कॉपी करें</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>सब कॉपी करें</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>फ़ोल्डर</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>हल्की</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>गहरी</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>डबल-टर्न वरीयता लेबलिंग Zhang, Knox और Choi (ICLR 2025) से ली गई है। डिफ़ॉल्ट वर्गीकरण CLAMBER (Zhang, Qin आदि 2024) पर, और टूल के उपयोग का वर्गीकरण NoisyToolBench (Wang आदि 2024) पर आधारित है।</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>सभी अनुवाद एक मॉडल ने किए हैं, और किसी मातृभाषी ने उन्हें जाँचा नहीं है। डेमो का टेक्स्ट मॉडल-लिखित है और उसके लेबल सिम्युलेटेड हैं।</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn, GNU General Public License के संस्करण 3 या बाद के संस्करण के तहत मुक्त सॉफ़्टवेयर है, और इसकी कोई वारंटी नहीं है। यह इन लाइब्रेरियों पर बना है:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>पब्लिक डोमेन</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>SecondTurn के बारे में</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>आभार</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>लाइसेंस</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>यूज़र की भूमिका निभाकर स्पष्टीकरण वाली बातचीत लेबल करें।</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>फ़ाइल से नया अध्ययन(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>खोलें(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>डेमो खोलें(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>जमा करें(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>आयात करें(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>निर्यात करें(&amp;E)…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>एनोटेटर बदलें(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>बैकअप लें(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>बैकअप बहाल करें(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>अध्ययन बंद करें(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>बाहर निकलें(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>क्वेरी खोजें(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>कीबोर्ड शॉर्टकट(&amp;K)…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>एनोटेट</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>ब्राउज़</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>अध्ययन</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>टीम</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>तुलना</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>ऑडिट</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ज़ूम इन(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ज़ूम आउट(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>सामान्य आकार(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>फ़ुल स्क्रीन(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>मैनुअल(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>SecondTurn के बारे में(&amp;A)</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>खामियाँ, प्रकार और रेटिंग…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>अगला कार्ड</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>पिछला कार्ड</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>नोट…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>छोड़ें या फ़्लैग करें…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>सभी पिछले कार्य…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ स्टार</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>हर जगह</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>बैकअप लें</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>बैकअप बहाल करें</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>इस नाम से बहाल करें…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>कब बना</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>आकार</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>अध्ययन का बैकअप उसे खोलने पर, और बदलाव होते रहने पर हर 15 मिनट में लिया जाता है। बहाल करने से नई फ़ाइल बनती है, और कुछ भी बदला नहीं जाता।</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>कहीं और सहेजें</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>इस क्रिया के लिए एक ही कुंजी चाहिए, Ctrl या Alt के बिना।</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>यह क्रिया टाइप करते समय भी चलती है, इसलिए इसे Ctrl, Alt या कोई फ़ंक्शन कुंजी चाहिए।</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>यहाँ %1 का काम पहले से तय है।</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>कुंजी %1 पहले से “%2” के लिए है।</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>प्रमुख के पेज और निर्यात दिखाते हैं कि हर रिस्पॉन्स किस सिस्टम ने लिखा, और दूसरों ने क्या लेबल लगाए। यह देख लेने के बाद आपके अपने लेबल ब्लाइंड नहीं रहेंगे। आगे तभी बढ़ें जब आप इस अध्ययन के प्रमुख हों।</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>कार्य(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>सहायता(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>फ़ाइल(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>हाल के अध्ययन खोलें(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>सूची साफ़ करें</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>संपादन(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>काटें(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>कॉपी करें(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>चिपकाएँ(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>सब चुनें(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>दृश्य(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>थीम(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>भाषा(&amp;L)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>सिर्फ़ एनोटेटरों की स्क्रीन के लिए</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>कुछ अभी चल रहा है या सहेजा नहीं गया है, इसलिए यह बदलाव अगली बार SecondTurn शुरू करने पर लागू होगा।</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>बैकअप बहाल करें…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>आयात या निर्यात अभी चल रहा है। उसे रद्द करने से कुछ नहीं बदलेगा।</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>उसे रद्द करके बंद करें</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>एक बैच जॉब अभी चल रहा है। जितना पूरा हुआ वह सहेजा जा चुका है, और बाकी बाद में जारी रह सकता है।</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>अध्ययन साझा किया जा रहा है। एनोटेटरों का कुछ नहीं खोएगा, पर आपके फिर साझा करने तक वे आगे नहीं बढ़ पाएँगे।</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>साझा करना रोककर बंद करें</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>मौजूदा कार्य या नोट सहेजा नहीं जा सका। आपने पहले जो सबमिट किया, वह सब सुरक्षित है।</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>फिर भी बंद करें</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>अध्ययन खोलें</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>अध्ययन (*%1);;सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>विंडो में एक समय में एक ही अध्ययन खुलता है। पैक मर्ज करने के लिए उन्हें खींचकर टीम पेज पर डालें।</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>मैनुअल</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>विषय-सूची</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>मैनुअल अंग्रेज़ी में है।</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>यह जमा की गई कॉपी है। लेबल करना जारी रखने के लिए वह पैक खोलें जिससे यह बनी थी।</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>यहाँ कुछ सहेजा नहीं जा सकता। %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>“%1” के लिए नई कुंजी दबाएँ, या पुरानी रखने के लिए Esc दबाएँ।</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>कीबोर्ड शॉर्टकट</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>क्रिया</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>कहाँ</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>बदलें…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>कुंजी हटाएँ</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>डिफ़ॉल्ट बहाल करें</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>टैग की कुंजी अध्ययन का हिस्सा है और अध्ययन ▸ वर्गीकरण में तय होती है। Enter, Esc, तीर कुंजियाँ और कार्डों के अक्षर बदले नहीं जा सकते।</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>सहेजा नहीं गया</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>लेबल करने वाला व्यक्ति बदलें</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>परिणाम छिपाएँ</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>मैं प्रमुख हूँ…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>सिर्फ़ कार्य दिखाएँ, जैसे वे एनोटेटर को दिखते हैं</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>ब्राउज़, विश्लेषण, अध्ययन और टीम खोलें</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>डेमो आज़माएँ</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>एक कार्य से एक मिनट में बात समझ आ जाएगी। इसका टेक्स्ट मॉडल-लिखित है और लेबल सिम्युलेटेड हैं।</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>फ़ाइल से नया अध्ययन…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>क्वेरी और रिस्पॉन्स के विकल्प आयात करें। आप फ़ाइल खींचकर इस विंडो पर भी डाल सकते हैं।</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>अध्ययन खोलें…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>अध्ययन एक फ़ाइल है जिसमें डेटा और सारे लेबल होते हैं।</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>पहली नज़र में लोग अच्छे सवाल के बजाय आत्मविश्वास से लगाया अनुमान पसंद करते हैं। यहाँ आप यूज़र बनते हैं: सवाल का जवाब दें, बातचीत का नतीजा देखें, और उसके बाद ही रैंक करें।</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>हाल के</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>टैग का एक नाम होना चाहिए।</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>टैग को उसी के नीचे नहीं रखा जा सकता।</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
उदाहरण: %2</translation>
    </message>
</context>
</TS>
