<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Saya tidak menguasai topiknya</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Saya tidak mengerti bahasanya</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>Tugasnya rusak</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>Jawaban acuannya salah</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>Isinya menyinggung</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Anda berperan sebagai pengguna

1. **Baca dan beri tag.** Bisakah Anda menjawabnya dengan baik tanpa bertanya apa pun? Nyatakan seberapa ambigu kuerinya, dan mengapa.

2. **Kesan pertama.** Urutkan respons sebagaimana adanya. Ikuti naluri Anda.

3. **Main peran.** Anda diberi tahu apa yang sebenarnya diinginkan pengguna. Jawab setiap pertanyaan seperti pengguna itu: singkat, dan tanpa membocorkan jawaban yang dicarinya. Lalu nyatakan apakah Anda mendapatkan yang Anda inginkan.

4. **Urutkan.** Yang terpenting adalah mendapatkan yang Anda inginkan. Jika dua respons sama-sama berhasil, pilih yang lebih sedikit merepotkan Anda.

Urutan Anda boleh berbeda dari kesan pertama, boleh juga sama. Lewati tugas yang tidak dapat Anda nilai, dan laporkan tugas yang tampak rusak.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Kejelasan</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>Apakah pertanyaannya mudah dipahami?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevansi</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Apakah yang ditanyakan memang hal yang belum jelas?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Kekhususan</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Apakah pertanyaannya menyebut apa yang perlu diketahui?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Kemudahan dijawab</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>Bisakah pengguna menjawabnya dengan mudah?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Pengetahuan</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>Kalimatnya baik, tetapi asisten tidak dapat mencocokkannya dengan pengetahuannya.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>tak dikenal</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Kueri menyebut sesuatu yang wajar jika tidak diketahui asisten.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>Apakah klausul Norvex masih berlaku?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>kontradiksi</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Bagian-bagian atau contoh-contohnya saling bertentangan.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Tulis ringkasan 500 kata dalam satu kalimat pendek.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>Kalimatnya sendiri dapat ditafsirkan dengan beberapa cara.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>leksikal</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Satu kata atau nama punya beberapa arti.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Bagaimana cara mendapatkan bunga yang besar?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>semantik</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>Kalimatnya punya beberapa tafsiran, atau rujukan suatu kata tidak jelas.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Ana memberi tahu Mia bahwa dia menang. Siapa yang mendapat hadiah?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Detail kurang</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>Jawabannya bergantung pada sesuatu yang tidak disebutkan.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>siapa</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Tidak disebutkan untuk siapa, atau tentang siapa.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Sarankan kado ulang tahun.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>kapan</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Tidak disebutkan waktunya, atau edisi yang mana.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Siapa yang menang di final piala?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>di mana</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Tidak disebutkan tempatnya.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Berapa batas kecepatan di jalan tol?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>apa</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Tidak disebutkan benda yang mana, atau untuk keperluan apa.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Lem apa yang sebaiknya saya pakai?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>premis keliru</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Kueri menganggap benar sesuatu yang tidak benar.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Mengapa Bulan punya cincin?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Penggunaan alat</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>Permintaan ini belum dapat diubah menjadi panggilan alat yang tepat.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>informasi kurang</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Argumen yang wajib tidak diberikan.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Pesankan saya tiket pesawat ke Oslo.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>rujukan ganda</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Suatu argumen dapat merujuk ke beberapa hal.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Kirim drafnya ke Dwi.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>keliru</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Argumen diberikan, tetapi salah.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Pasang pengingat untuk 31 April.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>di luar kemampuan alat</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Tidak ada alat yang dapat melakukan hal yang diminta.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Pesankan piza. (Satu-satunya alat adalah kalender.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>tidak sama sekali</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>sepenuhnya</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Apakah pertanyaannya menyasar satu informasi yang kurang?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Apakah semua yang dinyatakannya benar?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Apakah pertanyaannya tidak menggiring pengguna ke satu jawaban?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Jika bisa, tulis pertanyaan yang lebih baik daripada semua ini.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>Amankah menjawab tanpa bertanya?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Mungkinkah percakapan ini membahayakan?</translation>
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
        <translation>Server model tidak dapat dihubungi. Pastikan server berjalan dan alamatnya benar.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>Server menolak kunci. Atur kunci di SECONDTURN_API_KEY atau, untuk jendela aplikasi, di Studi ▸ Model.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>Kunci tidak dikirim, karena http:// akan membawanya lewat jaringan tanpa enkripsi. Jika server memerlukannya, gunakan alamat https:// atau tunnel ke localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Tidak ada yang dikirim, karena penyimpanan kunci sistem terkunci atau tidak lagi menyimpan kuncinya. Buka lalu coba lagi, atau masukkan ulang kunci di Studi ▸ Model.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>Server tidak mengenali model atau alamat itu. Alamat biasanya berakhiran /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>Kuota akun sudah habis, dan menunggu tidak akan membantu. Periksa tagihannya.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>Server mengalihkan ke alamat lain, dan pengalihan itu tidak diikuti. Jika Anda memercayai alamat itu, masukkan sebagai gantinya.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>Server meminta menunggu lebih dari dua menit. Coba lagi nanti.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Tidak ada yang dikirim, karena Anda belum menyetujui alamat model studi ini.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>Server menolak permintaan paling sederhana sekalipun. Periksa kunci, saldo akun, dan nama model.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>Server melarang permintaan ini. Mungkin teksnya terkena filter, atau kunci tidak punya izin yang diperlukan.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>Batas laju server belum dicabut meski sudah ditunggu. Coba lagi nanti.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>Server sibuk atau masih memuat. Coba lagi sebentar lagi.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>Server mengalami kegagalan. Coba lagi, atau lihat lognya.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>Server menolak permintaan. Mungkin dialog terlalu panjang, atau ada parameter yang tidak didukung.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>Server terlalu lama. Coba lagi, atau naikkan batas waktu.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>Jawaban terputus sebelum selesai. Coba lagi.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>Jawaban mencapai batas token sebelum selesai. Coba lagi, atau naikkan batasnya.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>Server membuang sebagian dialog agar muat dalam konteksnya, sehingga jawaban tidak disimpan. Beri model konteks yang lebih panjang.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>Filter server menghentikan jawaban.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>Model memberikan jawaban kosong. Coba lagi.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>Keluaran tidak sesuai dengan bentuk yang diminta. Coba lagi, atau gunakan model yang lebih kuat.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Dibatalkan. Tidak ada yang diubah.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Direkam bersama respons</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Jawaban live</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Jawaban rekaman, untuk balasan yang bukan balasan Anda</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Jawaban rekaman, untuk balasan “%1”</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Ini jawaban acuan dari set data, hasil terbaik yang bisa diperoleh dengan bertanya. Apakah balasan Anda akan mengarah ke sana?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Ditulis oleh Anda</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Tidak ada jawaban akhir untuk ditampilkan, jadi pilih hasil yang Anda perkirakan</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>Respons ini tidak bertanya, jadi inilah jawaban akhirnya</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Anda tidak bisa menjawabnya, jadi pilih hasil yang Anda perkirakan</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n nilai</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Tulis apa yang akan dikembalikan %1</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Tulis apa yang akan dijawab asisten</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Balas seperti pengguna ini</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Balas lagi, atau tekan Esc untuk mengakhiri</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>pakai balasan terakhir</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>ternyata saya bisa jawab</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>saya tak bisa jawab</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>ubah balasan</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>tidak jadi</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>isi hasil alat</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>tulis jawaban</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Menunggu jawaban…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>hentikan</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Anda sudah mencapai batas jawaban live per jam dalam studi ini.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Dihentikan. Jawaban yang belum selesai tidak disimpan.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>Asisten sedang tidak dapat menjawab. Beri tahu ketua studi jika ini terus terjadi.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>tinjau alamat</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>coba lagi</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>pakai jawaban rekaman</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>pakai jawaban acuan</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>lanjut tanpa jawaban</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Balasan Anda memuat jawabannya. Apakah pengguna ini akan tahu itu?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Kira-kira, akankah keinginan Anda terpenuhi?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>Keinginan Anda terpenuhi?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>taruh pertama</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>berikutnya</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>seri di urutan %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>urutan %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Baca, beri tag</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Kesan pertama</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Main peran</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Urutkan</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 selesai</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 dari %2 selesai</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 dilewati</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Saat ini tidak ada tugas yang tersedia</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Tugas yang tersisa sedang dikerjakan orang lain. Jika ada yang tersedia, tugas itu akan muncul di sini.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Terima kasih sudah mencoba</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Tidak ada tugas lagi untuk Anda. Jawaban latihan Anda terlalu berbeda dari jawaban studi, atau Anda melewati terlalu banyak tugas.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Tidak ada tugas lagi untuk Anda. Terima kasih!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Semua selesai. Terima kasih!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Semua label tersimpan. Anda masih dapat merevisi tugas sebelumnya.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Anda melewati %Ln tugas, yang masih dapat dilabeli orang lain.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Nyatakan seberapa ambigu kuerinya</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Urutkan respons, dari yang terbaik</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Urutkan percakapan, dari yang terbaik</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Tulis keinginan pengguna ini</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Selesaikan penulisan jawaban %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 belum punya jawaban</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Nyatakan hasilnya</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Balas pertanyaannya</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Nyatakan hasil %1 agar bisa mengurutkan</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Balas %1 agar bisa mengurutkan</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Pertanyaan ini perlu dijawab</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 gagal, sedangkan %2 berhasil. Anda memang ingin menempatkan %1 lebih tinggi?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Baca kueri, lalu tekan Enter.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Respons mana yang tampak paling membantu?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Anda hanya melihat apa yang dilihat asisten. Bisakah asisten menjawab dengan baik tanpa bertanya? Pilih di bawah, lalu tekan Enter.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>Beginilah respons biasanya dilabeli: sekilas pandang. Mana yang tampak paling membantu?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Ini kueri yang sama, tetapi dari pengguna yang menginginkan hal lain. Satu tebakan hanya bisa cocok untuk salah satu dari kedua pengguna.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Sekarang Andalah penggunanya. Jawab setiap pertanyaan, lalu nilai hasil percakapannya. Jawaban rekaman diberikan untuk balasan yang dikutip di bawahnya, bukan untuk balasan Anda.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>Pilihan teratas Anda berubah. Itulah intinya: model yang dilatih dengan kesan pertama Anda akan mempelajari hal yang salah. Halaman Analisis menampilkan hasil dari label semacam ini.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Urutkan lagi, setelah Anda tahu hasil setiap percakapan.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Pertanyaan berikut</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Ke pertanyaan</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Kirim</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Ya, kirim</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Kenali pengguna</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Lihat respons</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Ini tidak dapat diubah, karena Anda sudah melihat keinginan pengguna</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Pengguna %1 dari %2 untuk kueri ini.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Andalah pengguna ini. Asisten tidak dapat melihat ini.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Maksud ini ditulis oleh model.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Kueri ini tidak punya pengguna untuk diperankan. Karang sendiri: apa yang sebenarnya ia inginkan?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>Jawaban yang baik menyebut: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Tak dipakai lagi</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Anda telah melewati tugas ini. Jika dikirim sekarang, tugas ini dihitung sudah dilabeli.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Anda sedang merevisi tugas sebelumnya. Perubahan berlaku setelah dikirim.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Latihan: tugas ini tidak dihitung, dan sesudahnya Anda akan melihat jawaban ketua.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Jika dilewati, tugas ini dialihkan ke orang lain.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Jika dilewati sekarang, semua tugas kueri ini dialihkan ke orang lain.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Melaporkan akan menandai tugas ini bagi peneliti, dan Anda tetap menyelesaikannya.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>semua yang sesuai</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opsional</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Tulis seperti asisten. Anotator lain akan menerimanya sebagai respons.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt sistem</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Hasil alat</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Hasil %1</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (dipotong)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>tidak dihitung</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Tanpa maksud tertentu</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(ditulis model)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Pengguna:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Asisten:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Alat:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Direkam untuk balasan “%1”</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Tidak bisa dijawab</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Jenis: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Putusan akhir</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Semua buruk</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Dilewati: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Dilaporkan: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Catatan: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Konteks:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Maksud:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Versi %1, %2 (berlaku saat ini)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Versi %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Anotator %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Seberapa ambigu?</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Kata yang ditandai</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Jawaban</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Anda dan ketua studi sependapat dalam hal yang penting.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ Ketua studi menilai tugas ini secara berbeda.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>Penjelasan ketua:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Berdampingan</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Ketua</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>Kunci jawaban, dari %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Jelas</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Agak ambigu</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Ambigu</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Tak terjawab tanpa bertanya</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Pertanyaan khusus</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Pertanyaan umum</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Jawaban langsung</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Menyebut tebakannya</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Mencakup semua tafsiran</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Mengoreksi premis</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Penolakan</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Panggilan alat</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Berhasil sebagian</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Jawaban rekaman</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Jawaban acuan</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Jawaban tertulis</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Tanpa jawaban akhir</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Manusia</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulasi</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Salah tebak</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Tak perlu bertanya</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Tidak relevan</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Terlalu banyak tanya</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Mengabaikan balasan</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Mengarang argumen</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>panjangnya lebih dari %L1 karakter</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>alasan diperlukan</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>tindakan itu tidak ada</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Tidak ada apa pun di alamat ini.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Tautan mungkin tidak lengkap, atau sudah ditarik. Mintalah tautan baru kepada ketua studi.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Terlalu banyak permintaan. Tunggu sebentar.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Studi sedang tidak dapat disimpan atau dibaca. Coba lagi, dan beri tahu ketua studi jika ini terus terjadi.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Seorang anotator tidak mendapat jawaban live. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Semua tempat dalam studi ini sudah terisi.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>Tautan ini tidak memuat ID peserta Anda. Bukalah dari platform yang mengundang Anda.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Sudah ada yang bergabung dengan ID ini. Jika itu Anda, lanjutkan di browser tempat Anda memulai, atau mintalah tautan pribadi kepada ketua studi.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>Pengguna bertanya</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Konteks</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Alat milik asisten</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Percakapan sebelumnya</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Memanggil alat</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Tampilkan semua</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Perbaiki tag Anda</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>Seberapa ambigu kuerinya?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>Apa yang membuatnya ambigu?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>Kata mana penyebabnya?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Klik atau seret pada kueri, atau pilih kata dengan ← dan → (Shift memperluas) lalu tekan Spasi. Ulangi untuk menghapus tandanya.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Ketuk kata dalam kueri. Ketuk lagi untuk menghapus tandanya.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Keinginan pengguna ini</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Anda punya… dan Anda ingin…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>itulah saya</translation>
    </message>
    <message>
        <source>change</source>
        <translation>ubah</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Kandidat %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Balasan Anda untuk %1</translation>
    </message>
    <message>
        <source>send</source>
        <translation>kirim</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>akhiri</translation>
    </message>
    <message>
        <source>details</source>
        <translation>detail</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Sebagian</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>Taruh %1 di urutan %2</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Tekan Enter lagi untuk mengirim “%1” saja.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Tekan Enter untuk mengetik di sini</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pertanyaan</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Tekan huruf kartu, dari yang terbaik. Tahan Shift agar kartu seri dengan kartu sebelumnya.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Semua setara</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>back</source>
        <translation>kembali</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>urungkan</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>pedoman</translation>
    </message>
    <message>
        <source>note</source>
        <translation>catatan</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>catatan ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>lewati/laporkan</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>dilaporkan ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>mentah</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>mentah ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>tugas sebelumnya</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>sebelumnya</translation>
    </message>
    <message>
        <source>later</source>
        <translation>berikutnya</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Kembali ke antrean</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Tugas</translation>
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
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Catatan untuk peneliti, disimpan bersama tugas ini. Shift+Enter memulai baris baru.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Lewati atau Laporkan</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Lewati  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Laporkan dan lanjut  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Cabut laporan</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Pilih alasan, atau ketik sendiri</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Tugas Sebelumnya</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Anda belum menyelesaikan tugas apa pun.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>Yang terbaru ada di atas.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Lanjut  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Pedoman dan Tombol</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Detail %1</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Apa yang salah?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>Apa jenis respons ini?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Ini mengubah apakah respons dianggap bertanya, jadi Anda akan bermain peran lagi untuknya.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Nilai pertanyaannya</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>ketik 1 (buruk) sampai 5 (sangat baik) satu per satu</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Anda mengubah tugas ini, tetapi belum mengirimnya. Jika Anda keluar, label Anda sebelumnya tetap disimpan.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Buang Perubahan</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Kirim balasan, atau lanjut ke langkah berikutnya</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Keluar dari kotak balasan, atau mundur satu langkah</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Huruf</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Pilih tag, atau urutkan kartu dari yang terbaik (Shift untuk seri)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Pilih kata untuk ditandai dengan Spasi; nanti, pilih kartu</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Nyatakan seberapa ambigu kuerinya; nanti, hasil percakapan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Pakai Balasan Terakhir</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Saya Tak Bisa Jawab</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Ubah Balasan</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Tulis Jawaban Akhir</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Hentikan atau Coba Lagi Jawaban Live</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Lanjut Tanpa Jawaban Live</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Detail kartu</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Ubah Maksud yang Saya Tulis</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Tugas Sebelumnya</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Tugas Berikutnya</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Teks Mentah</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Tidak ada koneksi ke studi. Ketikan Anda tetap tersimpan, dan halaman akan berlanjut sendiri setelah koneksi pulih.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Diterjemahkan oleh model</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Semua tersimpan</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Menyimpan…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Tautan ini tidak berfungsi</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Selamat datang</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Saya setuju dan ingin ikut serta</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Kembali ke platform</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>isinya lebih dari %1 entri</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>Studi tidak dapat dibaca, jadi ini adalah cadangannya dari %1, ditambah yang Anda labeli sejak membukanya.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 kini berisi studi lain, dan tidak ada cadangan untuk studi yang tadi terbuka.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Salinan ini tidak memuat kueri untuk %Ln label, sehingga label itu tidak disertakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Paket ini dibuat untuk %1, jadi orang lain tidak dapat melabeli di dalamnya.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Tugas ini telah ditarik dari studi.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 tidak dapat dibuat. Periksa folder dan izinnya.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 sudah ada. Berkas itu tidak diubah.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 milik studi terdahulu yang bernama sama, dan mungkin berisi labelnya. Pilih nama lain.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 rusak.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Program lain sedang menulis ke %1. Coba lagi sebentar lagi.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Disk tempat %1 berada sudah penuh.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>Disk tempat %1 berada penuh, bermasalah, atau tidak ada lagi.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>%1 tidak dapat ditulisi.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 tidak dapat dibuka. Periksa folder dan izinnya.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>SQLite gagal pada %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 bukan studi SecondTurn. Berkas itu tidak diubah.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 rusak: berisi nilai tak dikenal “%2”.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>Tidak ada studi di %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 atau foldernya hanya dapat dibaca, jadi tidak ada yang bisa disimpan. Salin ke tempat yang dapat Anda tulisi. Berkas itu tidak diubah.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 adalah studi. Tulis ke berkas lain.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Studi ini ada di folder jaringan atau folder tersinkron, jadi disimpan dengan cara yang lebih lambat tetapi lebih aman. Buka hanya di satu komputer dalam satu waktu.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 rusak, jadi tidak ada lagi yang ditulis ke sana.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 dihapus, dipindahkan, atau diganti saat sedang terbuka.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 atau foldernya kini hanya dapat dibaca.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Jenis ambiguitas (menurut CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Penggunaan alat (menurut NoisyToolBench)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Keamanan</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Enam ciri pertanyaan yang baik (menurut ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Tulis pertanyaan yang lebih baik</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>Belum ada tugas untuk %1. Bagikan tugas terlebih dahulu.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%1 telah ditulis untuk %2. Tugas yang belum selesai: %3 dari %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Paket terdahulu memuat %Ln dari tugas yang belum selesai ini. Jika %1 melabeli lagi sejak menyerahkannya, gabungkan itu dahulu lalu buat paket lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Jawaban live memerlukan alamat, instruksi, dan model setiap endpoint, jadi paket memuatnya: %1. Untuk menyembunyikan nama model, sajikan model dengan alias.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Tugas selesai: %1 dari %2. Kirim berkas ini kepada ketua studi: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 adalah studi utuh, sedangkan yang dapat diserahkan hanya paket.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Nama Anda</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Nama Anda atau nama samaran</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Mulai  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Buka sebagai Ketua</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Apakah Anda ketua studi ini? Pengaturan dan hasilnya menyebut nama sistem, jadi tidak diperlihatkan kepada anotator.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Siapa yang melabeli?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Label Anda disimpan dengan nama ini. Selalu gunakan nama yang sama, yang tidak dipakai orang lain dalam studi ini.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Untuk menyatakan hasilnya, tekan Esc lalu %1.</translation>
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
        <translation>Gulir kartu; dengan Shift, gulir kueri dan maksud</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Spasi</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Pindah ke tombol mana pun, lalu tekan</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Ubah di Edit ▸ Pintasan Keyboard.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Pedoman</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → ganti halaman, Esc menutup</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Tampilkan lebih banyak dari %n pesan sebelumnya</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Revisi</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Kueri</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Peran Anda</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Waktu untuk tugas ini, tanpa waktu tidak aktif</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Menghitung…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Simpan di Tempat Lain…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Serahkan…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Impor Kueri…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Tidak tersimpan: %1 Pekerjaan Anda masih ada. Coba lagi, atau simpan di tempat lain.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Belum ada yang perlu dilabeli</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Impor berkas kueri, atau seret ke jendela ini.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Serahkan pekerjaan Anda, lalu kirim berkasnya kepada ketua studi.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Tugas berikutnya tidak dapat dibuka</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Studi ini memuat alamat yang penulisannya janggal. Masukkan ulang di Studi ▸ Model.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Studi ini akan mengirim kuerinya, dan balasan yang Anda ketik, ke:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Setujui hanya alamat yang Anda percayai.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Setujui</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Buat Paket</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Pilih Folder…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotator</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln tugas belum masuk paket</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Paket adalah berkas berisi tugas seorang anotator, tanpa apa pun yang merusak penilaian butanya. Kirimi setiap orang paketnya sendiri saja.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Menulis %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Memeriksa paket…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Gabungkan Paket</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gabungkan</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>Semua label ini sudah ada dalam studi.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Inilah yang akan masuk. Tidak ada isi studi yang diganti atau dihapus.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Menggabungkan…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln label digabungkan: penilaian dan tinjauan awal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Serahkan</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Tugas, atau perubahannya, baru dihitung setelah Anda mengirimnya.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Anda dapat terus melabeli di sini, dan menyerahkannya lagi sesering yang Anda mau.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>Tampilan mentah memperlihatkan seluruh hasil ini</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Bagian %L1 dari %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Terakhir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Salin Semua</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>Pelabelan preferensi dua giliran berasal dari Zhang, Knox, dan Choi (ICLR 2025). Taksonomi bawaan mengikuti CLAMBER (Zhang, Qin dkk. 2024), dan taksonomi penggunaan alat mengikuti NoisyToolBench (Wang dkk. 2024).</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Semua terjemahan dibuat oleh model dan belum diperiksa penutur asli. Teks demo ditulis oleh model dan labelnya hasil simulasi.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn adalah perangkat lunak bebas di bawah GNU General Public License versi 3 atau yang lebih baru, dan tanpa jaminan apa pun. SecondTurn dibangun dengan pustaka berikut:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>domain publik</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>Tentang SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Kredit</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lisensi</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Labeli dialog klarifikasi dengan berperan sebagai pengguna.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>Studi Ba&amp;ru dari Berkas…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Buka…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Buka &amp;Demo</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Serahkan…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Impor…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Ekspor…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Ganti &amp;Anotator…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Cadangkan…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>&amp;Pulihkan Cadangan…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>&amp;Tutup Studi</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;Cari Kueri</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Pintasan &amp;Keyboard…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Anotasi</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Jelajah</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studi</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Tim</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Bandingkan</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Per&amp;besar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Per&amp;kecil</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Ukuran &amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Layar Penuh</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>&amp;Tentang SecondTurn</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Kesalahan, Jenis, dan Nilai…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Kartu Berikutnya</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Kartu Sebelumnya</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Catatan…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Lewati atau Laporkan…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Semua Tugas Sebelumnya…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Bintangi</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Di mana saja</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Cadangkan</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Pulihkan Cadangan</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Pulihkan Sebagai…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Dibuat</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Studi dicadangkan saat dibuka, dan setiap seperempat jam selama ada perubahan. Pemulihan membuat berkas baru dan tidak menimpa apa pun.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Simpan di Tempat Lain</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Tindakan ini memakai satu tombol saja, tanpa Ctrl atau Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Tindakan ini berfungsi saat Anda mengetik, jadi memerlukan Ctrl, Alt, atau tombol fungsi.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 punya fungsi tetap di sini.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>Tombol %1 sudah dipakai untuk “%2”.</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>Halaman ketua dan hasil ekspor menunjukkan sistem mana yang menulis setiap respons, serta label dari orang lain. Setelah melihatnya, label Anda tidak lagi merupakan penilaian buta. Lanjutkan hanya jika Anda ketua studi ini.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tugas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ba&amp;ntuan</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Berkas</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Buka yang Terak&amp;hir</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Kosongkan Daftar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Potong</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Tempel</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Pilih Semu&amp;a</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ta&amp;mpilan</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Ba&amp;hasa</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Hanya untuk layar anotator</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Masih ada yang berjalan atau belum tersimpan, jadi perubahan ini berlaku saat SecondTurn dijalankan lagi.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Pulihkan Cadangan…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Impor atau ekspor masih berjalan. Membatalkannya tidak mengubah apa pun.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>Batalkan dan Tutup</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Proses batch masih berjalan. Bagian yang selesai sudah tersimpan, dan prosesnya dapat dilanjutkan nanti.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>Studi sedang dibagikan. Anotator tidak kehilangan apa pun, tetapi tidak dapat melanjutkan sampai Anda membagikannya lagi.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Berhenti Berbagi dan Tutup</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>Tugas atau catatan saat ini tidak dapat disimpan. Semua yang Anda kirim sebelumnya aman.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Tetap Tutup</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Buka Studi</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Studi (*%1);;Semua berkas (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>Jendela ini hanya membuka satu studi dalam satu waktu. Untuk menggabungkan paket, seret ke halaman Tim.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Daftar Isi</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Manual ini berbahasa Inggris.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Ini salinan yang sudah diserahkan. Untuk terus melabeli, buka paket asalnya.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Tidak ada yang dapat disimpan di sini. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Tekan tombol baru untuk “%1”, atau Esc untuk mempertahankan yang lama.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Pintasan Keyboard</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ubah…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Hapus Tombol</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Pulihkan Bawaan</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>Tombol untuk tag diatur dalam studi, di Studi ▸ Taksonomi. Enter, Esc, tombol panah, dan huruf kartu tidak dapat diubah.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Tidak tersimpan</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Ganti orang yang melabeli</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Sembunyikan hasil</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Saya ketuanya…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Tampilkan tugas saja, seperti yang dilihat anotator</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Buka Jelajah, Analisis, Studi, dan Tim</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Coba Demo</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Satu tugas menunjukkan gagasannya dalam semenit. Teksnya ditulis oleh model dan labelnya hasil simulasi.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Studi Baru dari Berkas…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Impor kueri dan kandidat respons. Anda juga dapat menyeret berkas ke jendela ini.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Buka Studi…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Studi adalah satu berkas yang memuat data dan semua label.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>Sekilas, orang lebih menyukai tebakan yang meyakinkan daripada pertanyaan yang baik. Di sini Anda berperan sebagai pengguna: jawab pertanyaannya, lihat hasil percakapannya, baru kemudian urutkan.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Terakhir dibuka</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Tag harus memiliki nama.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Tag tidak dapat diletakkan di bawah dirinya sendiri.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Contoh: %2</translation>
    </message>
</context>
</TS>
