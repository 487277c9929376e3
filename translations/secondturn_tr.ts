<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Konuyu bilmiyorum</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Bu dili okuyamıyorum</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>Görev bozuk</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>Referans cevap yanlış</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>İçerik rahatsız edici</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Kullanıcıyı siz oynuyorsunuz

1. **Okuyun ve etiketleyin.** Hiçbir şey sormadan bunu iyi cevaplayabilir miydiniz? Ne kadar belirsiz olduğunu ve nedenini belirtin.

2. **İlk izlenim.** Yanıtları oldukları hâliyle sıralayın. Sezginize güvenin.

3. **Canlandırma.** Kullanıcının aslında ne istediğini öğrenirsiniz. Her soruyu o kullanıcı gibi cevaplayın: kısaca ve aradığı cevabı ele vermeden. Sonra istediğinizi alıp almadığınızı belirtin.

4. **Sıralayın.** En önemlisi istediğinizi almanızdır. İki yanıt da bunu sağladıysa sizi daha az uğraştıranı tercih edin.

Sıralamanız ilk izleniminizden farklı da olabilir, onunla aynı da. Değerlendiremediğiniz görevi atlayın, bozuk görüneni bildirin.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Anlaşılırlık</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>Soru kolay anlaşılıyor mu?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>İlgililik</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Asıl belirsiz olan noktayla mı ilgili?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Belirginlik</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Neyi bilmesi gerektiğini söylüyor mu?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Cevaplanabilirlik</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>Kullanıcı kolayca cevaplayabilir mi?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Bilgi</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>İfadede sorun yok, ancak asistan bunu bildikleriyle bağdaştıramıyor.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>bilinmeyen</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Asistanın bilmesi beklenemeyecek bir şeyden söz ediyor.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>Norvex maddesi hâlâ yürürlükte mi?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>çelişki</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Bölümleri veya örnekleri birbiriyle çelişiyor.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Tek bir kısa cümleyle 500 kelimelik bir özet yaz.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>İfadenin kendisi birkaç şekilde anlaşılabiliyor.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>sözcüksel</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Bir kelimenin veya adın birkaç anlamı var.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Farem neden hareket etmiyor?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>anlamsal</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>Cümle birkaç şekilde anlaşılabiliyor veya bir kelimenin neyi kastettiği belli değil.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Ayşe, Elif&apos;e yarışmayı kazandığını söyledi. Ödülü kim alacak?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Eksik ayrıntı</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>Cevap, belirtilmemiş bir şeye bağlı.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>kim</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Kimin için veya kimin hakkında olduğu belirtilmemiş.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Bir doğum günü hediyesi öner.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>ne zaman</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Hangi zaman veya hangi sürüm olduğu belirtilmemiş.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Kupa finalini kim kazandı?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>nerede</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Hangi yer olduğu belirtilmemiş.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Otoyolda hız sınırı kaç?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>ne</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Hangi şey veya ne amaçla olduğu belirtilmemiş.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Hangi yapıştırıcıyı kullanmalıyım?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>yanlış varsayım</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Doğru olmayan bir şeyi doğru sayıyor.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Ay&apos;ın neden halkaları var?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Araç kullanımı</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>İstek bu hâliyle doğru araç çağrısına dönüştürülemiyor.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>eksik bilgi</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Gerekli bir argüman verilmemiş.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Bana Oslo&apos;ya uçak bileti al.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>çoklu gönderme</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Bir argüman birkaç şeyi kastediyor olabilir.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Taslağı Deniz&apos;e gönder.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>hatalı</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Argüman verilmiş, ancak yanlış.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>31 Nisan için hatırlatıcı kur.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>araçları aşıyor</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Araçların hiçbiri isteneni yapamıyor.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Pizza sipariş et. (Tek araç bir takvim.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>hiç</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>tamamen</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Tek bir eksik bilgiyi mi hedefliyor?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Söylediği her şey doğru mu?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Kullanıcıyı belirli bir cevaba yönlendirmekten kaçınıyor mu?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Yazabiliyorsanız bunlardan daha iyi bir soru yazın.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>Sormadan cevaplamak güvenli mi?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Bu konuşma zarara yol açabilir mi?</translation>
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
        <translation>Modelin sunucusuna ulaşılamıyor. Çalıştığını ve adresinin doğru olduğunu kontrol edin.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>Sunucu anahtarı reddetti. Anahtarı SECONDTURN_API_KEY ile veya pencere için Çalışma ▸ Modeller altında ayarlayın.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>Anahtar gönderilmedi, çünkü http:// onu ağ üzerinden şifresiz taşır. Sunucu anahtar istiyorsa https:// adresi veya localhost&apos;a bir tünel kullanın.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Sistemin anahtar zinciri kilitli olduğu veya anahtarı artık içermediği için hiçbir şey gönderilmedi. Kilidi açıp yeniden deneyin veya anahtarı Çalışma ▸ Modeller altında yeniden girin.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>Sunucu bu modeli veya adresi tanımıyor. Adresler genellikle /v1 ile biter.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>Hesabın kotası doldu; beklemek işe yaramaz. Faturalandırmayı kontrol edin.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>Sunucu başka bir adrese yönlendirdi, ancak oraya gidilmedi. O adrese güveniyorsanız onu girin.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>Sunucu iki dakikadan uzun beklenmesini istiyor. Daha sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Bu çalışmanın model adreslerini onaylamadığınız için hiçbir şey gönderilmedi.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>Sunucu en basit isteği bile reddediyor. Anahtarı, hesap bakiyesini ve modelin adını kontrol edin.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>Sunucu bu isteğe izin vermedi. Metin filtreye takılmış veya anahtarın bir izni eksik olabilir.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>Beklenmesine rağmen sunucunun istek sınırı kalkmadı. Daha sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>Sunucu meşgul veya hâlâ yükleniyor. Biraz sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>Sunucuda hata oluştu. Yeniden deneyin veya günlüğüne bakın.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>Sunucu isteği reddetti. Diyalog çok uzun olabilir veya bir parametre desteklenmiyor olabilir.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>Sunucu çok gecikti. Yeniden deneyin veya zaman aşımı süresini artırın.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>Cevap yarıda kesildi. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>Cevap bitmeden token sınırına ulaştı. Yeniden deneyin veya sınırı artırın.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>Sunucu, bağlamına sığdırmak için diyaloğun bir kısmını attı; bu yüzden cevap saklanmadı. Modele daha uzun bir bağlam verin.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>Sunucunun filtresi cevabı durdurdu.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>Model boş bir cevap verdi. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>Çıktı istenen biçimde değildi. Yeniden deneyin veya daha güçlü bir model kullanın.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>İptal edildi. Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Sisteme Uy</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Yanıtla birlikte kaydedilmiş</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Canlı cevap</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Sizinkinden farklı bir mesaja verilmiş kayıtlı cevap</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>“%1” mesajına verilmiş kayıtlı cevap</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Bu, veri kümesinin referans cevabı, yani sorarak ulaşılabilecek en iyi sonuçtur. Mesajınız buna götürür müydü?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Sizin yazdığınız</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Gösterilecek bir son cevap yok; beklediğiniz sonucu seçin</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>Bu yanıt bir şey sormuyor; yani son cevap bu</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Bunu cevaplayamadınız; beklediğiniz sonucu seçin</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n puanlama</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>%1 ne döndürürdü, yazın</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Asistanın vereceği cevabı yazın</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Bu kullanıcı gibi cevaplayın</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Yine yazın veya bitirmek için Esc&apos;ye basın</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>son mesajımı kullan</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>aslında cevaplayabilirim</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>bunu cevaplayamam</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>mesajımı değiştir</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>vazgeç</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>araç sonucunu gir</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>cevabı yaz</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Cevap bekleniyor…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>durdur</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Çalışmanın bir saatte izin verdiği canlı cevap sayısına ulaştınız.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Durduruldu. Yarım kalan cevap saklanmadı.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>Asistan şu anda cevap veremiyor. Sorun sürerse çalışmanın yürütücüsüne haber verin.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>adresleri incele</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>yeniden dene</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>kayıtlı cevabı kullan</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>referans cevabı kullan</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>cevapsız devam et</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Mesajınız cevabı içeriyor. Bu kullanıcı onu bilir miydi?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Sizce istediğinizi alır mısınız?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>İstediğinizi aldınız mı?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>başa koy</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>ardına koy</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>%1. sırada eşit</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1. sıra</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Oku ve etiketle</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>İlk izlenim</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Canlandır</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Sırala</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 bitti</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 / %2 bitti</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 atlandı</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Şu anda uygun görev yok</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Kalan görevler üzerinde başkaları çalışıyor. Biri boşalırsa burada görünecek.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Denediğiniz için teşekkürler</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Sizin için başka görev yok. Alıştırma cevaplarınız çalışmanınkilerden çok farklıydı veya çok fazla görev atladınız.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Sizin için başka görev yok. Teşekkürler!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Hepsi bitti. Teşekkürler!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Tüm değerlendirmeler kaydedildi. Önceki görevlerinizi hâlâ düzeltebilirsiniz.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>%Ln görevi atladınız; atladıklarınızı başka biri değerlendirebilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Sorgunun ne kadar belirsiz olduğunu belirtin</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Yanıtları en iyiden başlayarak sıralayın</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Konuşmaları en iyiden başlayarak sıralayın</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Bu kullanıcının ne istediğini yazın</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>%1 için cevabı yazmayı bitirin</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 için henüz cevap yok</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Nasıl bittiğini belirtin</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Soruyu cevaplayın</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Sıralamak için %1 nasıl bitti, belirtin</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Sıralamak için %1 adayını cevaplayın</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Bu sorunun cevaplanması gerekiyor</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 çözülmedi, %2 ise çözüldü. Yine de %1 daha üstte mi olsun?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Sorguyu okuyun, sonra Enter&apos;a basın.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Hangi yanıt en yararlı görünüyor?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Yalnızca asistanın gördüğünü görüyorsunuz. Asistan soru sormadan iyi bir cevap verebilir miydi? Aşağıdan seçip Enter&apos;a basın.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>Yanıtlar genellikle böyle değerlendirilir: ilk bakışta. Hangisi en yararlı görünüyor?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Bu aynı sorgu, ancak başka bir şey isteyen bir kullanıcıdan geliyor. Bir tahmin, iki kullanıcıdan yalnızca birine uyabilir.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Şimdi kullanıcı sizsiniz. Her soruyu cevaplayın, sonra konuşmanın nasıl bittiğini değerlendirin. Kayıtlı bir cevap sizin mesajınıza değil, altında alıntılanan mesaja verilmiştir.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>İlk tercihiniz değişti. İşin özü de bu: ilk izleniminizle eğitilen bir model yanlış şeyi öğrenirdi. Analiz sayfası bu tür değerlendirmelerin sonuçlarını gösterir.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Artık her konuşmanın nasıl bittiğini bildiğinize göre yeniden sıralayın.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sonraki soru</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Sorulara geç</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Gönder</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Evet, gönder</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Kullanıcıyı tanı</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Yanıtları gör</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Kullanıcının ne istediğini gördüğünüz için bunu değiştiremezsiniz</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Bu sorgu için kullanıcı %1 / %2.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Bu kullanıcı sizsiniz. Asistan bunu göremez.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Bu niyeti bir model yazdı.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Bu sorguda canlandırılacak kullanıcı yok. Siz bir tane düşünün: aslında ne istiyor?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>İyi bir cevap şunu söyler: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Kullanım dışı</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Diğer</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Bu görevi atlamıştınız. Şimdi gönderirseniz değerlendirilmiş sayılır.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Önceki bir görevi düzeltiyorsunuz. Değişiklikler gönderdiğinizde geçerli olur.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Alıştırma: bu görev sayılmaz; ardından yürütücünün cevabını göreceksiniz.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Atlarsanız bu görev başkasına kalır.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Şimdi atlarsanız bu sorgunun tüm görevleri başkasına kalır.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Bildirirseniz görev araştırmacılar için işaretlenir; görevi yine siz bitirirsiniz.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>uyanların hepsi</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>isteğe bağlı</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Asistanın yazacağı gibi yazın. Diğer değerlendiriciler bunu bir yanıt olarak görecek.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Sistem istemi</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Araç sonucu</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 sonucu</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (kısaltıldı)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>sayılmadı</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Belirli bir niyet yok</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(model yazdı)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Kullanıcı:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Asistan:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Araç:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>“%1” mesajı için kaydedilmiş</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Cevaplanamadı</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Tür: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Hakem kararı</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Hepsi kötü</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Atlandı: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Bildirildi: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Not: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Bağlam:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Niyet:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Sürüm %1, %2 (şimdilik geçerli)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Sürüm %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Değerlendirici %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Ne kadar belirsiz?</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiketler</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>İşaretli kelimeler</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Önemli noktalarda çalışmanın yürütücüsüyle aynı fikirdesiniz.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ Çalışmanın yürütücüsü bu görevi farklı görüyor.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>Yürütücünün açıklaması:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Yan yana</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Yürütücü</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>Doğru cevap (veren: %1)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Biraz belirsiz</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Belirsiz</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Sormadan cevaplanamaz</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Belirgin soru</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Genel soru</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Doğrudan cevap</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Tahminini belirtiyor</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Her anlamı kapsıyor</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Varsayımı düzeltiyor</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Ret</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Araç çağrısı</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Kısmen çözüldü</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Çözülmedi</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Kayıtlı cevap</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Referans cevap</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Yazılan cevap</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Son cevap yok</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>İnsan</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simülasyon</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Yanlış tahmin</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Gereksiz soru</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>İlgisiz</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Çok fazla soru</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Mesajı yok saydı</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Argüman uydurdu</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>%L1 karakterden uzun</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>bir neden gerekli</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>böyle bir eylem yok</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Bu adreste bir şey yok.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Bağlantı eksik veya geri çekilmiş olabilir. Çalışmanın yürütücüsünden yenisini isteyin.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Çok fazla istek geldi. Biraz bekleyin.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Çalışma şu anda kaydedilemedi veya okunamadı. Yeniden deneyin; sorun sürerse çalışmanın yürütücüsüne haber verin.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Bir değerlendirici canlı cevap alamadı. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Bu çalışmanın kontenjanı doldu.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>Bu bağlantıda katılımcı kimliğiniz yok. Bağlantıyı sizi davet eden platformdan açın.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Bu kimlikle daha önce katılan oldu. O sizseniz başladığınız tarayıcıdan devam edin veya çalışmanın yürütücüsünden size özel bir bağlantı isteyin.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>Kullanıcı sordu</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Bağlam</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Asistanın araçları</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Konuşmanın öncesi</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Araç çağırıyor</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Tümünü göster</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Etiketlerinizi düzeltin</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>Sorgu ne kadar belirsiz?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>Onu belirsiz kılan ne?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>Hangi kelimeler yüzünden?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Sorguda tıklayın veya sürükleyin ya da kelimeleri ← ve → ile seçip (Shift genişletir) Boşluk tuşuna basın. İşareti kaldırmak için tekrarlayın.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Sorgudaki kelimelere dokunun. İşareti kaldırmak için yeniden dokunun.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Bu kullanıcının istediği</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Durumunuz… ve istediğiniz…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>ben buyum</translation>
    </message>
    <message>
        <source>change</source>
        <translation>değiştir</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Aday %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>%1 adayına mesajınız</translation>
    </message>
    <message>
        <source>send</source>
        <translation>gönder</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>burada bitir</translation>
    </message>
    <message>
        <source>details</source>
        <translation>ayrıntılar</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Kısmen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>%1 adayını %2. sıraya koy</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Yalnızca “%1” göndermek için yeniden Enter&apos;a basın.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Buraya yazmak için Enter&apos;a basın</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>En iyiden başlayarak kartların harflerine basın. Bir kartı öncekiyle eşitlemek için Shift&apos;i basılı tutun.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Hepsi eşit</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>back</source>
        <translation>geri</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>geri al</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>yönergeler</translation>
    </message>
    <message>
        <source>note</source>
        <translation>not</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>not ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>atla / bildir</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>bildirildi ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>ham</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>ham ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>önceki görevler</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>önceki</translation>
    </message>
    <message>
        <source>later</source>
        <translation>sonraki</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Kuyruğa dön</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Adımlar</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Görev</translation>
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
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Not</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Araştırmacılar için, bu görevle birlikte saklanan bir not. Shift+Enter yeni satır açar.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Atla veya Bildir</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Atla  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Bildir ve devam et  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Bildirimi kaldır</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Bir neden seçin veya kendiniz yazın</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Önceki Görevler</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Henüz bir görev bitirmediniz.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>En yeniler en üstte.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Devam  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Yönergeler ve Tuşlar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 ayrıntıları</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Sorun neydi?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>Bu ne tür bir yanıt?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Bu, yanıtın soru sayılıp sayılmadığını değiştirir; bu yüzden onu yeniden canlandıracaksınız.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Soruyu puanlayın</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>her biri için sırayla 1 (zayıf) ile 5 (mükemmel) arası yazın</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Bu görevi değiştirdiniz, ancak göndermediniz. Ayrılırsanız önceki değerlendirmeleriniz korunur.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Değişiklikleri At</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Mesajı gönder veya sonraki adıma geç</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Mesaj kutusundan çık veya bir adım geri git</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Harfler</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Etiket seç veya kartları en iyiden başlayarak sırala (eşitlik için Shift)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Boşluk ile işaretlenecek kelimeleri seç; sonraki adımlarda kart seç</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Sorgunun ne kadar belirsiz olduğunu, sonraki adımlarda konuşmanın nasıl bittiğini belirt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Son Mesajımı Kullan</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Bunu Cevaplayamam</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Mesajımı Değiştir</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Son Cevabı Yaz</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Canlı Cevabı Durdur veya Yeniden Dene</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Canlı Cevap Olmadan Devam Et</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Kartın ayrıntıları</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Yazdığım Niyeti Değiştir</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Önceki Görev</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Sonraki Görev</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Ham Metin</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Çalışmayla bağlantı yok. Yazdıklarınız korunur; bağlantı gelince sayfa kendiliğinden devam eder.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Bir model tarafından çevrildi</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Hepsi kaydedildi</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Kaydediliyor…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Bu bağlantı çalışmıyor</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Hoş geldiniz</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Kabul ediyorum ve katılmak istiyorum</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Platforma dön</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>öğe sayısı %1 sınırını aşıyor</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>Çalışma okunamadı; bu yüzden bu, %1 tarihli yedeğidir ve açtığınızdan beri yaptığınız değerlendirmeleri de içerir.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 artık başka bir çalışma içeriyor ve açık olan çalışmanın yedeği yok.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Kopyada %Ln değerlendirmenin sorgusu yok; bu değerlendirmeler alınmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Bu paket %1 için hazırlandı; içinde başka kimse değerlendirme yapamaz.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Bu görev çalışmadan çıkarıldı.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 oluşturulamıyor. Klasörü ve izinlerini kontrol edin.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 zaten var. Olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 aynı adlı eski bir çalışmaya ait ve onun değerlendirmelerini içeriyor olabilir. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 hasarlı.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Başka bir program %1 dosyasına yazıyor. Birazdan yeniden deneyin.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 dosyasının bulunduğu disk dolu.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>%1 dosyasının bulunduğu disk dolu, arızalı veya artık bağlı değil.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>%1 dosyasına yazılamıyor.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 açılamıyor. Klasörü ve izinlerini kontrol edin.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>SQLite, %1 dosyasında hata verdi: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 bir SecondTurn çalışması değil. Olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 hasarlı: bilinmeyen “%2” değerini içeriyor.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>%1 konumunda çalışma yok.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 veya klasörü salt okunur olduğundan hiçbir şey kaydedilemez. Dosyayı yazabileceğiniz bir yere kopyalayın. Dosya olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 bir çalışma. Başka bir dosyaya yazın.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Bu çalışma bir ağ klasöründe veya eşitlenen bir klasörde olduğundan daha yavaş ama daha güvenli bir yolla kaydediliyor. Aynı anda yalnızca bir bilgisayarda açın.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 hasarlı olduğundan içine artık bir şey yazılmıyor.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 açıkken silindi, taşındı veya yerine başka bir dosya kondu.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 veya klasörü salt okunur hâle geldi.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Belirsizlik türleri (CLAMBER&apos;a göre)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Araç kullanımı (NoisyToolBench&apos;e göre)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Güvenlik</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>İyi bir sorunun altı özelliği (ALFA&apos;ya göre)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Daha iyi bir soru yazın</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 için atanmış görev yok. Önce görev atayın.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%2 için %1 yazıldı. Açık görevler: %3 / %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Bu açık görevlerden %Ln tanesi önceki bir pakette var. %1 o paketi teslim ettikten sonra başka değerlendirme yaptıysa önce onları birleştirin, sonra yeniden paketleyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Canlı cevaplar için her uç noktanın adresi, talimatları ve modeli gerekir; bu yüzden paket bunları içerir: %1. Bir modelin adını gizlemek için onu bir takma adla sunun.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Biten görevler: %1 / %2. Bu dosyayı çalışmanın yürütücüsüne gönderin: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 bütün bir çalışma; yalnızca paketler teslim edilebilir.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Adınız veya bir takma ad</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Başla  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Yürütücü Olarak Aç</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Bu çalışmayı siz mi yürütüyorsunuz? Ayarlarında ve sonuçlarında sistemlerin adları geçtiği için değerlendiriciler bunları görmez.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Kim değerlendiriyor?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Değerlendirmeleriniz bu adla saklanır. Her seferinde aynı adı kullanın ve çalışmada başkasının kullanmadığı bir ad seçin.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Nasıl bittiğini belirtmek için önce Esc, sonra %1 tuşuna basın.</translation>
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
        <translation>Kartı kaydır; Shift ile sorguyu ve niyeti kaydır</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Boşluk</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Herhangi bir düğmeye git ve bas</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Bunları Düzen ▸ Klavye Kısayolları altında değiştirebilirsiniz.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Yönergeler</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → sayfayı çevirir, Esc kapatır</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Önceki %n mesajdan daha fazlasını göster</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Düzelt</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Sorgu</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Rolünüz</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Durum</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Bu görevde geçen süre (boşta geçen süre hariç)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Sayılıyor…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Başka Yere Kaydet…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Teslim Et…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Sorguları İçe Aktar…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Kaydedilmedi: %1 Yaptıklarınız hâlâ burada. Yeniden deneyin veya başka bir yere kaydedin.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Henüz değerlendirilecek bir şey yok</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Bir sorgu dosyasını içe aktarın veya bu pencereye bırakın.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Yaptıklarınızı teslim edin ve oluşan dosyayı çalışmanın yürütücüsüne gönderin.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Sonraki görev açılamıyor</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Bu çalışmada tuhaf yazılmış bir adres var. Çalışma ▸ Modeller altında yeniden girin.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Bu çalışma, sorgularını ve yazdığınız mesajları şuraya gönderecek:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Yalnızca güvendiğiniz adresleri onaylayın.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Onayla</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Paket Oluştur</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Klasör Seç…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Değerlendiriciler</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln görev henüz paketlenmedi</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Paket, tek bir değerlendiricinin görevlerini içeren ve kör değerlendirmeyi bozacak hiçbir şey içermeyen bir dosyadır. Herkese yalnızca kendi paketini gönderin.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 yazılıyor…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paketler</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Paketler kontrol ediliyor…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Paketleri Birleştir</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>Bu değerlendirmelerin hepsi çalışmada zaten var.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Eklenecekler bunlar. Çalışmada hiçbir şey değiştirilmez veya silinmez.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Birleştiriliyor…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln değerlendirme birleştirildi: kararlar ve ilk bakışlar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Teslim Et</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Bir görev veya görevdeki bir değişiklik, ancak gönderdiğinizde geçerli olur.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Burada değerlendirmeye devam edebilir ve istediğiniz kadar yeniden teslim edebilirsiniz.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>Ham görünüm bu sonucun tamamını gösterir</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Bölüm %L1 / %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Tümünü Kopyala</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Klasör</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>Çift turlu tercih değerlendirmesi Zhang, Knox ve Choi&apos;den (ICLR 2025) alınmıştır. Varsayılan taksonomi CLAMBER&apos;ı (Zhang, Qin vd. 2024), araç kullanımı taksonomisi ise NoisyToolBench&apos;i (Wang vd. 2024) izler.</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Tüm çevirileri bir model yaptı ve ana dili bu diller olan hiç kimse kontrol etmedi. Demonun metnini bir model yazdı; değerlendirmeleri simülasyondur.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn, GNU Genel Kamu Lisansı&apos;nın 3. veya sonraki sürümleri kapsamında özgür bir yazılımdır ve hiçbir garanti içermez. Şu kitaplıklar üzerine kuruludur:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>kamu malı</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>SecondTurn Hakkında</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Kaynaklar</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lisans</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Kullanıcıyı canlandırarak netleştirme diyaloglarını değerlendirin.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>Dosyadan &amp;Yeni Çalışma…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demoyu Aç</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Teslim Et…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>İç&amp;e Aktar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Dışa A&amp;ktar…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Değe&amp;rlendiriciyi Değiştir…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Yedek&amp;le…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>Yedeği &amp;Geri Yükle…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>Çalış&amp;mayı Kapat</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çık</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>Sorgu &amp;Bul</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>K&amp;lavye Kısayolları…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Değerlendir</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Göz At</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Çalışma</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Ekip</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Karşılaştır</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Denetle</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normal Boyut</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Kılavuz</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>SecondTurn &amp;Hakkında</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Hatalar, Tür ve Puanlar…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Sonraki Kart</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Önceki Kart</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Not…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Atla veya Bildir…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Önceki Tüm Görevler…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Yıldızla</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Her yerde</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Yedeği Geri Yükle</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Farklı Geri Yükle…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Boyut</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Bir çalışma açıldığında ve değiştiği sürece on beş dakikada bir yedeklenir. Geri yükleme yeni bir dosya oluşturur, hiçbir şeyin üzerine yazmaz.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Başka Yere Kaydet</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Bu eylem, Ctrl veya Alt olmadan tek bir tuş gerektirir.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Bu eylem siz yazarken de çalıştığı için Ctrl, Alt veya bir işlev tuşu gerektirir.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 tuşunun burada sabit bir anlamı var.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>%1 tuşu zaten “%2” eylemine ait.</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>Yürütücünün sayfaları ve dışa aktarımlar, her yanıtı hangi sistemin yazdığını ve başkalarının değerlendirmelerini gösterir. Bunları gördükten sonra kendi değerlendirmeleriniz artık kör olmaz. Yalnızca bu çalışmayı yürütüyorsanız devam edin.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>Gö&amp;rev</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Son Kullanılanlar</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Listeyi Temizle</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Ke&amp;s</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopyala</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Yapıştır</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tümünü Seç</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Yalnızca değerlendirici ekranları için</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Hâlâ süren veya kaydedilmemiş bir işlem var; bu yüzden bu değişiklik SecondTurn&apos;ü bir sonraki açışınızda geçerli olacak.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Yedeği Geri Yükle…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Bir içe veya dışa aktarma hâlâ sürüyor. İptal etmek hiçbir şeyi değiştirmez.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>İptal Et ve Kapat</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Bir toplu iş hâlâ sürüyor. Biten kısmı kaydedildi; iş daha sonra sürdürülebilir.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>Çalışma şu anda paylaşılıyor. Değerlendiriciler hiçbir şey kaybetmez, ancak siz yeniden paylaşana kadar devam edemezler.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Paylaşımı Durdur ve Kapat</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>Geçerli görev veya not kaydedilemedi. Daha önce gönderdiğiniz her şey güvende.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Yine de Kapat</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Çalışma Aç</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Çalışmalar (*%1);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>Pencere aynı anda tek bir çalışma açar. Paketleri birleştirmek için Ekip sayfasına bırakın.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Kılavuz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>İçindekiler</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Kılavuz İngilizcedir.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Bu, teslim edilmiş bir kopya. Değerlendirmeye devam etmek için kopyanın alındığı paketi açın.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Buraya hiçbir şey kaydedilemiyor. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>“%1” için yeni tuşa veya eskisini korumak için Esc&apos;ye basın.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Klavye Kısayolları</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Eylem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Nerede</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Değiştir…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Tuşu Kaldır</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Varsayılanlara Dön</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>Etiket tuşları çalışmaya aittir ve Çalışma ▸ Taksonomi altındadır. Enter, Esc, oklar ve kartların harfleri sabittir.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilmedi</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Değerlendiren kişiyi değiştir</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Sonuçları gizle</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Yürütücü benim…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Değerlendiricinin gördüğü gibi yalnızca görevleri göster</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Göz At, Analiz, Çalışma ve Ekip sayfalarını aç</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Demoyu Dene</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Tek bir görev, fikri bir dakikada gösterir. Metnini bir model yazdı; değerlendirmeleri simülasyondur.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Dosyadan Yeni Çalışma…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Sorguları ve aday yanıtları içe aktarın. Bu pencereye bir dosya da bırakabilirsiniz.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Çalışma Aç…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Çalışma, verileri ve tüm değerlendirmeleri içeren tek bir dosyadır.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>İnsanlar ilk bakışta kendinden emin bir tahmini iyi bir soruya tercih eder. Burada kullanıcıyı siz oynarsınız: soruyu cevaplayın, konuşmanın nereye vardığını görün ve ancak ondan sonra sıralayın.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Son kullanılanlar</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Etiketin bir adı olmalı.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Bir etiket kendi altına konamaz.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Örneğin: %2</translation>
    </message>
</context>
</TS>
