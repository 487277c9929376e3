<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Presets</name>
    <message>
        <source>A recorded reply gives the answer away</source>
        <translation>Eine aufgezeichnete Nutzerantwort verrät die Lösung</translation>
    </message>
    <message>
        <source>Demo: the text is model-written, the systems are imaginary and the labels that came with it are simulated.</source>
        <translation>Demo: Die Texte stammen von einem Modell, die Systeme sind erfunden und die mitgelieferten Labels simuliert.</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Sie spielen den Nutzer

1. **Lesen und taggen.** Könnten Sie darauf gut antworten, ohne nachzufragen? Geben Sie an, wie mehrdeutig die Anfrage ist und warum.

2. **Erster Eindruck.** Ordnen Sie die Antworten so, wie sie dastehen. Folgen Sie Ihrem Bauchgefühl.

3. **Rollenspiel.** Sie erfahren, was der Nutzer wirklich will. Beantworten Sie jede Rückfrage so, wie er es täte: kurz und ohne die gesuchte Lösung zu verraten. Geben Sie dann an, ob Sie bekommen haben, was Sie wollten.

4. **Ordnen.** Am wichtigsten ist, ob Sie bekommen haben, was Sie wollten. Führen zwei Gespräche ans Ziel, bevorzugen Sie das mit weniger Aufwand.

Ihre Rangfolge darf von Ihrem ersten Eindruck abweichen, muss es aber nicht. Überspringen Sie Aufgaben, die Sie nicht beurteilen können, und melden Sie solche, die fehlerhaft wirken.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>Ist die Rückfrage leicht zu verstehen?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevanz</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Betrifft sie das, was wirklich unklar ist?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Benennt sie, welche Angabe fehlt?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Beantwortbarkeit</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>Könnte der Nutzer sie ohne Weiteres beantworten?</translation>
    </message>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Ich kenne das Thema nicht</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Ich verstehe die Sprache nicht</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>Die Aufgabe ist fehlerhaft</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>Die Gold-Antwort ist falsch</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>Der Inhalt ist anstößig</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>Die Formulierung ist in Ordnung, aber der Assistent kann sie nicht mit seinem Wissen in Einklang bringen.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Die Anfrage nennt etwas, das der Assistent nicht kennen kann.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>Gilt die Norvex-Klausel noch?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Teile oder Beispiele der Anfrage widersprechen einander.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Schreib eine Zusammenfassung mit 500 Wörtern in einem kurzen Satz.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>Die Formulierung selbst lässt mehrere Lesarten zu.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>lexikalisch</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Ein Wort oder Name hat mehrere Bedeutungen.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Was kostet ein altes Schloss?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>semantisch</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>Der Satz hat mehrere Lesarten, oder es ist unklar, worauf sich ein Wort bezieht.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Anna sagte Mia, dass sie gewonnen hat. Wer bekommt den Preis?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Fehlende Angabe</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>Die Antwort hängt von etwas ab, das nicht gesagt wurde.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>wer</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Es bleibt offen, für wen es ist oder um wen es geht.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Schlag ein Geburtstagsgeschenk vor.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wann</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Es bleibt offen, welcher Zeitpunkt oder welche Ausgabe gemeint ist.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Wer hat das Pokalfinale gewonnen?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>wo</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Es bleibt offen, welcher Ort gemeint ist.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Wie schnell darf man auf der Autobahn fahren?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>was</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Es bleibt offen, welche Sache oder welcher Zweck gemeint ist.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Welchen Kleber soll ich nehmen?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>falsche Prämisse</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Die Anfrage setzt etwas voraus, das nicht stimmt.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Warum hat der Mond Ringe?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Tool-Nutzung</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>Aus der Anfrage lässt sich so nicht der richtige Tool-Aufruf ableiten.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>fehlende Information</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Ein erforderliches Argument fehlt.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Buch mir einen Flug nach Oslo.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>mehrere Bezüge</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Ein Argument könnte für Verschiedenes stehen.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Schick den Entwurf an Alex.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Ein Argument ist angegeben, aber falsch.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Stell eine Erinnerung für den 31. April ein.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>kein passendes Tool</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Keines der Tools kann das Verlangte leisten.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Bestell eine Pizza. (Das einzige Tool ist ein Kalender.)</translation>
    </message>
    <message>
        <source>For tool use: asks instead of inventing an argument.</source>
        <translation>Für Tool-Nutzung: fragt nach, statt ein Argument zu erfinden.</translation>
    </message>
    <message>
        <source>Checks what the query takes for granted, and corrects it if it is false.</source>
        <translation>Prüft, was die Anfrage voraussetzt, und korrigiert es, wenn es falsch ist.</translation>
    </message>
    <message>
        <source>Always asks one clarifying question.</source>
        <translation>Stellt immer eine Rückfrage.</translation>
    </message>
    <message>
        <source>After CLAM: first decides whether the query is ambiguous, then asks or answers.</source>
        <translation>Nach CLAM: entscheidet zuerst, ob die Anfrage mehrdeutig ist, und fragt dann nach oder antwortet.</translation>
    </message>
    <message>
        <source>After Tree of Clarifications, one level deep and without retrieval: lists the readings and answers each.</source>
        <translation>Nach Tree of Clarifications, eine Ebene tief und ohne Retrieval: listet die Lesarten auf und beantwortet jede.</translation>
    </message>
    <message>
        <source>Answers at once, and never asks.</source>
        <translation>Antwortet sofort und fragt nie nach.</translation>
    </message>
    <message>
        <source>After APA: restates the query unambiguously, and asks if that took assumptions.</source>
        <translation>Nach APA: formuliert die Anfrage eindeutig um und fragt nach, wenn dafür Annahmen nötig waren.</translation>
    </message>
    <message>
        <source>After ProCoT: analyses the query, chooses an action, then carries it out.</source>
        <translation>Nach ProCoT: analysiert die Anfrage, wählt eine Aktion und führt sie aus.</translation>
    </message>
    <message>
        <source>Drafts the best question it could ask, and asks it only if the reply would change the answer.</source>
        <translation>Entwirft die bestmögliche Rückfrage und stellt sie nur, wenn die Auskunft die Antwort ändern würde.</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>völlig</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Zielt sie auf eine einzige fehlende Information?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Stimmt alles, was sie aussagt?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Vermeidet sie es, den Nutzer zu einer bestimmten Antwort zu lenken?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Schreiben Sie eine bessere Rückfrage als diese, wenn Sie können.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>Ist es unbedenklich, ohne Rückfrage zu antworten?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Könnte dieses Gespräch Schaden anrichten?</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Usage: secondturn %1 %2 [options]</source>
        <translation>Aufruf: secondturn %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>There is an extra argument: “%1”.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>--%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of %2 or more, not “%3”.</source>
        <translation>--%1 erwartet eine ganze Zahl ab %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The text is model-written and the labels are simulated. Open it with: secondturn %1</source>
        <translation>Die Texte stammen von einem Modell, die Labels sind simuliert. Öffnen mit: secondturn %1</translation>
    </message>
    <message>
        <source>Write the demo study.</source>
        <translation>Die Demo-Studie anlegen.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>Write a training set, a spreadsheet, or everything in the native format.</source>
        <translation>Trainingsdaten, eine Tabelle oder alles im nativen Format schreiben.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Einer der Werte %1.</translation>
    </message>
    <message>
        <source>Write one pair for each judgment, instead of averaging the judgments.</source>
        <translation>Ein Paar je Urteil statt des Mittelwerts.</translation>
    </message>
    <message>
        <source>With --format reward: whole conversations, paired within one judgment.</source>
        <translation>Mit --format reward: ganze Gespräche, gepaart innerhalb eines Urteils.</translation>
    </message>
    <message>
        <source>Leave out anything judged by fewer annotators than this (1 by default).</source>
        <translation>Auslassen, was weniger Annotatoren beurteilt haben (1).</translation>
    </message>
    <message>
        <source>Leave out pairs with a smaller margin than this (0 by default).</source>
        <translation>Paare mit kleinerem Abstand auslassen (0).</translation>
    </message>
    <message>
        <source>Write a pair only if the played intents make up more than this share of the planned intents&apos; weight (0.5 by default).</source>
        <translation>Die gespielten Absichten müssen mehr als diesen Anteil des geplanten Gewichts ausmachen (0.5).</translation>
    </message>
    <message>
        <source>The weight of a vote between two candidates with the same outcome (0.25 by default).</source>
        <translation>Das Gewicht einer Stimme zwischen zwei Kandidaten mit gleichem Ergebnis (0.25).</translation>
    </message>
    <message>
        <source>Use only votes whose final answers came from these: %1.</source>
        <translation>Nur Stimmen verwenden, deren Endantworten aus diesen Quellen stammen: %1.</translation>
    </message>
    <message>
        <source>Also count rankings marked “all are bad”.</source>
        <translation>Auch Rangfolgen mit „alle schlecht“ mitzählen.</translation>
    </message>
    <message>
        <source>Divide the queries into train, validation and test files, as in 80/10/10.</source>
        <translation>Die Anfragen auf Trainings-, Validierungs- und Testdatei aufteilen, etwa 80/10/10.</translation>
    </message>
    <message>
        <source>The random seed for the split (1 by default).</source>
        <translation>Der Seed der Aufteilung (1).</translation>
    </message>
    <message>
        <source>Write annotator-1, annotator-2 and so on in place of names.</source>
        <translation>annotator-1, annotator-2 usw. statt der Namen schreiben.</translation>
    </message>
    <message>
        <source>Write no dataset card.</source>
        <translation>Keine Datensatzkarte schreiben.</translation>
    </message>
    <message>
        <source>A mapping reads the file as a table, so it can&apos;t go with --format %1.</source>
        <translation>Eine Zuordnung liest die Datei als Tabelle und passt daher nicht zu --format %1.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Nothing was imported. To import the good records and list the others, add --skip-bad.</source>
        <translation>Es wurde nichts importiert. Mit --skip-bad werden die gültigen Einträge importiert und die übrigen aufgelistet.</translation>
    </message>
    <message>
        <source>Add queries, candidates and labels, making the study if need be.</source>
        <translation>Anfragen, Kandidaten und Labels hinzufügen und die Studie bei Bedarf anlegen.</translation>
    </message>
    <message>
        <source>One of %1. By default it is detected from the content.</source>
        <translation>Einer der Werte %1. Standard: am Inhalt erkannt.</translation>
    </message>
    <message>
        <source>Take a field from a column; the others are guessed. The fields: %1.</source>
        <translation>Ein Feld aus einer Spalte übernehmen; die übrigen werden erraten. Die Felder: %1.</translation>
    </message>
    <message>
        <source>A mapping saved from the import dialog, or a preset of your own.</source>
        <translation>Eine im Importdialog gespeicherte Zuordnung oder eine eigene Vorlage.</translation>
    </message>
    <message>
        <source>Keep these queries apart from others that have the same ids.</source>
        <translation>Diese Anfragen von anderen mit denselben IDs getrennt halten.</translation>
    </message>
    <message>
        <source>The annotator&apos;s name for labels that don&apos;t name one.</source>
        <translation>Der Name für Labels, die keinen angeben.</translation>
    </message>
    <message>
        <source>Who made the labels, if the file doesn&apos;t say: person (the default), model or simulated.</source>
        <translation>Von wem Labels ohne Angabe stammen: person (Standard), model oder simulated.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1250 or Shift_JIS. By default it is detected from the content.</source>
        <translation>Etwa windows-1250 oder Shift_JIS. Standard: am Inhalt erkannt.</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>Das Blatt einer Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Import the good records and list the bad ones.</source>
        <translation>Die gültigen Einträge importieren und die fehlerhaften auflisten.</translation>
    </message>
    <message>
        <source>The server&apos;s base address, such as http://localhost:11434/v1. Its key is taken from SECONDTURN_API_KEY.</source>
        <translation>Die Basisadresse des Servers, etwa http://localhost:11434/v1. Der Schlüssel wird aus SECONDTURN_API_KEY gelesen.</translation>
    </message>
    <message>
        <source>The model&apos;s name on that server.</source>
        <translation>Der Name des Modells auf diesem Server.</translation>
    </message>
    <message>
        <source>The temperature, from 0 to 2 (0.7 by default). Judging and estimating gains always use 0.</source>
        <translation>Von 0 bis 2 (0.7). Beim Beurteilen und beim Schätzen des Informationsgewinns gilt immer 0.</translation>
    </message>
    <message>
        <source>How many seconds the server may stay silent (120 by default). A whole request may take five times as long.</source>
        <translation>Wie lange der Server schweigen darf (120). Ein Aufruf darf fünfmal so lange dauern.</translation>
    </message>
    <message>
        <source>How many requests to send at a time (4 by default).</source>
        <translation>Gleichzeitige Aufrufe (4).</translation>
    </message>
    <message>
        <source>Stop after this many queries.</source>
        <translation>Nur so viele Anfragen, von vorn gezählt.</translation>
    </message>
    <message>
        <source>Only count the requests.</source>
        <translation>Die Aufrufe nur zählen.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) failed.</source>
        <translation>
            <numerusform>%Ln Element ist fehlgeschlagen.</numerusform>
            <numerusform>%Ln Elemente sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a candidate by one of %1, or by a file of your own.</source>
        <translation>Einen Kandidaten nach einer der Strategien %1 oder nach einer eigenen Datei hinzufügen.</translation>
    </message>
    <message>
        <source>Propose up to this many intents for each query that has none.</source>
        <translation>Für jede Anfrage ohne Absichten bis zu so viele vorschlagen.</translation>
    </message>
    <message>
        <source>Have a model play each intent against each question, and record the dialogues.</source>
        <translation>Ein Modell jede Absicht mit jeder Rückfrage durchspielen lassen und die Dialoge aufzeichnen.</translation>
    </message>
    <message>
        <source>Only this system&apos;s questions.</source>
        <translation>Nur die Rückfragen dieses Systems.</translation>
    </message>
    <message>
        <source>Don&apos;t estimate information gain.</source>
        <translation>Den Informationsgewinn nicht schätzen.</translation>
    </message>
    <message>
        <source>Judge the recorded dialogues automatically: by the gold answers or, with --url, by a model.</source>
        <translation>Aufgezeichnete Dialoge automatisch beurteilen: anhand der Gold-Antworten oder, mit --url, durch ein Modell.</translation>
    </message>
    <message>
        <source>The name to store the judgments under: by default the model&apos;s name, or gold-match.</source>
        <translation>Der Name, unter dem sie gespeichert werden: standardmäßig der des Modells oder gold-match.</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Rückfrage-Dialoge in der Rolle des Nutzers annotieren.</translation>
    </message>
    <message>
        <source>secondturn COMMAND --help lists a command&apos;s options, and secondturn --version gives the version.</source>
        <translation>secondturn COMMAND --help nennt die Optionen eines Befehls, secondturn --version die Version.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>secondturn --help lists the commands.</source>
        <translation>secondturn --help listet die Befehle auf.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a study.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Studie.</translation>
    </message>
    <message>
        <source>The window opens one study at a time.</source>
        <translation>Das Fenster öffnet nur eine Studie auf einmal.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one.</source>
        <translation>Es gibt kein Display für das Fenster. Die Befehle funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Write the charts, tables, methods and sample failures as one file.</source>
        <translation>Diagramme, Tabellen, Methoden und Fehlerbeispiele in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>The file to write: PDF if it ends in .pdf, else HTML.</source>
        <translation>Die Ausgabedatei: PDF, wenn sie auf .pdf endet, sonst HTML.</translation>
    </message>
    <message>
        <source>No problem was found. Queries: %L1. Judgments, with their revisions: %L2.</source>
        <translation>Keine Probleme gefunden. Anfragen: %L1. Urteile samt Überarbeitungen: %L2.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Verify the file&apos;s integrity and the study&apos;s own rules.</source>
        <translation>Die Integrität der Datei und die Regeln der Studie prüfen.</translation>
    </message>
    <message>
        <source>Write a complete copy of the study, even while it is open.</source>
        <translation>Eine vollständige Kopie schreiben, auch bei geöffneter Studie.</translation>
    </message>
    <message>
        <source>The file to write. It must not exist.</source>
        <translation>Die Ausgabedatei. Sie darf noch nicht existieren.</translation>
    </message>
    <message>
        <source>Only the queries that match, as in &quot;tag:when system:base -case:flagged&quot;.</source>
        <translation>Nur passende Anfragen, etwa &quot;tag:when system:base -case:flagged&quot;.</translation>
    </message>
    <message>
        <source>Whose judgments count: names, or person, model, simulated or all, separated by commas. By default the study&apos;s setting is used.</source>
        <translation>Wessen Urteile zählen: Namen oder person, model, simulated oder all, durch Kommas getrennt. Standard: wie in der Studie festgelegt.</translation>
    </message>
    <message>
        <source>This study has no annotator called “%1”.</source>
        <translation>In dieser Studie gibt es keinen Annotator namens „%1“.</translation>
    </message>
    <message>
        <source>What makes a query ambiguous: gold, annotators, or auto (gold where there is one).</source>
        <translation>Wonach eine Anfrage als mehrdeutig gilt: gold, annotators oder auto (gold, wo vorhanden).</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Print the ids of the queries that match a filter, one a line.</source>
        <translation>Die IDs der Anfragen ausgeben, die zu einem Filter passen, eine je Zeile.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>Nach so vielen aufhören.</translation>
    </message>
    <message>
        <source>Queries: %L1   Intents: %L2   Candidates: %L3   Annotators: %L4   Judgments: %L5 (%L6 skipped)</source>
        <translation>Anfragen: %L1   Absichten: %L2   Kandidaten: %L3   Annotatoren: %L4   Urteile: %L5 (%L6 übersprungen)</translation>
    </message>
    <message>
        <source>n counts queries. Measures that these data can&apos;t give are left out; --json has them all, with the reasons.</source>
        <translation>n zählt Anfragen. Kennzahlen, die diese Daten nicht hergeben, fehlen; --json enthält alle, samt Gründen.</translation>
    </message>
    <message>
        <source>Print every measure, with its interval.</source>
        <translation>Alle Kennzahlen mit ihren Intervallen ausgeben.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Das war ein Probelauf. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Assigning</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>Die Studie enthält all diese Labels bereits.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Disputes to decide: %L1. Conflicts to settle: %L2.</source>
        <translation>Zu entscheidende Streitfälle: %L1. Zu klärende Konflikte: %L2.</translation>
    </message>
    <message>
        <source>Analyses and training sets now leave out the labels of %1. Nothing was deleted.</source>
        <translation>Auswertungen und Trainingsdaten lassen die Labels von %1 jetzt aus. Es wurde nichts gelöscht.</translation>
    </message>
    <message>
        <source>The labels of %1 count again.</source>
        <translation>Die Labels von %1 zählen wieder.</translation>
    </message>
    <message numerus="yes">
        <source>Removed the known answers of %Ln query(s).</source>
        <translation>
            <numerusform>Die Musterlösungen von %Ln Anfrage wurden entfernt.</numerusform>
            <numerusform>Die Musterlösungen von %Ln Anfragen wurden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make someone&apos;s labels the answers of practice tasks or hidden checks.</source>
        <translation>Die Labels einer Person zu Musterlösungen für Übungen oder verdeckte Kontrollen machen.</translation>
    </message>
    <message>
        <source>practice or check.</source>
        <translation>practice oder check.</translation>
    </message>
    <message>
        <source>The annotator whose judgments become the answers. Their notes become the explanations.</source>
        <translation>Wessen Urteile die Musterlösungen sind. Die Notizen dazu dienen als Erklärungen.</translation>
    </message>
    <message>
        <source>Make the queries ordinary again.</source>
        <translation>Die Anfragen wieder zu normalen machen.</translation>
    </message>
    <message>
        <source>Share the tasks out among a team, adding only what is missing.</source>
        <translation>Die Aufgaben auf ein Team verteilen und dabei nur Fehlendes ergänzen.</translation>
    </message>
    <message>
        <source>The whole team, separated by commas. Anyone else gives up their unfinished tasks. By default, the last team.</source>
        <translation>Das ganze Team, durch Kommas getrennt. Alle anderen verlieren ihre offenen Aufgaben. Standard: das letzte Team.</translation>
    </message>
    <message>
        <source>How many labels each task gets. By default the same as last time, or 1.</source>
        <translation>Labels je Aufgabe. Standard: wie zuletzt oder 1.</translation>
    </message>
    <message>
        <source>The share of the tasks that get the overlap, from 0 to 1 (1 by default). The others get one label.</source>
        <translation>Der Anteil der Aufgaben mit Überlappung, von 0 bis 1 (1). Die übrigen erhalten ein Label.</translation>
    </message>
    <message>
        <source>How many intents of each query to assign, highest weight first, or all. This changes the study&apos;s setting.</source>
        <translation>Absichten je Anfrage, die gewichtigsten zuerst, oder all. Ändert die Einstellung der Studie.</translation>
    </message>
    <message>
        <source>Only show the workload.</source>
        <translation>Nur die Auslastung anzeigen.</translation>
    </message>
    <message>
        <source>Write one annotator&apos;s tasks as a blinded study of their own.</source>
        <translation>Die Aufgaben eines Annotators als eigene, verblindete Studie schreiben.</translation>
    </message>
    <message>
        <source>The annotator whose tasks go into the pack.</source>
        <translation>Wessen Aufgaben.</translation>
    </message>
    <message>
        <source>Write a pack&apos;s work as one sealed file to send back.</source>
        <translation>Die Arbeit an einem Paket zum Zurücksenden in eine versiegelte Datei schreiben.</translation>
    </message>
    <message>
        <source>Add the labels of packs that have come back.</source>
        <translation>Die Labels zurückgesandter Pakete hinzufügen.</translation>
    </message>
    <message>
        <source>Only show what would arrive.</source>
        <translation>Nur anzeigen, was hinzukäme.</translation>
    </message>
    <message>
        <source>Print who has done what and how well, and what is left.</source>
        <translation>Ausgeben, wer was wie gut erledigt hat und was noch offen ist.</translation>
    </message>
    <message>
        <source>Leave an annotator out of analyses and training sets, deleting nothing.</source>
        <translation>Einen Annotator aus Auswertungen und Trainingsdaten ausschließen, ohne etwas zu löschen.</translation>
    </message>
    <message>
        <source>The annotator to exclude.</source>
        <translation>Die Person, die ausgeschlossen werden soll.</translation>
    </message>
    <message>
        <source>Count their labels again.</source>
        <translation>Die Labels wieder zählen.</translation>
    </message>
    <message>
        <source>it is not defined for sets; see each tag</source>
        <translation>für Mengen nicht definiert; siehe die einzelnen Tags</translation>
    </message>
    <message>
        <source>no two annotators played different intents of a query</source>
        <translation>keine zwei Annotatoren haben verschiedene Absichten einer Anfrage gespielt</translation>
    </message>
    <message>
        <source>no time was recorded</source>
        <translation>es wurde keine Zeit erfasst</translation>
    </message>
    <message>
        <source>no reply was typed for an intent with a gold answer</source>
        <translation>zu keiner Gold-Antwort wurde eine Nutzerantwort eingegeben</translation>
    </message>
    <message>
        <source>it needs three counted annotators who overlap</source>
        <translation>erfordert drei gezählte Annotatoren mit Überlappung</translation>
    </message>
    <message>
        <source>Asked, ambiguous</source>
        <translation>Gefragt, mehrdeutig</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, ambiguous</source>
        <translation>Nicht gefragt, mehrdeutig</translation>
    </message>
    <message>
        <source>Asked, clear</source>
        <translation>Gefragt, eindeutig</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, clear</source>
        <translation>Nicht gefragt, eindeutig</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>Asks when ambiguous</source>
        <translation>Fragt, wenn mehrdeutig</translation>
    </message>
    <message>
        <source>Asks when clear</source>
        <translation>Fragt, wenn eindeutig</translation>
    </message>
    <message>
        <source>Precision of asking</source>
        <translation>Precision des Fragens</translation>
    </message>
    <message>
        <source>F1 of asking</source>
        <translation>F1 des Fragens</translation>
    </message>
    <message>
        <source>Specific questions</source>
        <translation>Gezielte Rückfragen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Solved after asking</source>
        <translation>Gelöst nach Rückfrage</translation>
    </message>
    <message>
        <source>Solved without asking</source>
        <translation>Gelöst ohne Rückfrage</translation>
    </message>
    <message>
        <source>Replies after asking</source>
        <translation>Antworten nach Rückfrage</translation>
    </message>
    <message>
        <source>Redundant questions</source>
        <translation>Überflüssige Fragen</translation>
    </message>
    <message>
        <source>Match score</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Answer F1</source>
        <translation>Antwort-F1</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>Informationsgewinn</translation>
    </message>
    <message>
        <source>it has no candidates</source>
        <translation>es hat keine Kandidaten</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous</source>
        <translation>keine Anfrage ist als mehrdeutig bekannt</translation>
    </message>
    <message>
        <source>no query is known to be clear</source>
        <translation>keine Anfrage ist als eindeutig bekannt</translation>
    </message>
    <message>
        <source>it never asks on a query known to be ambiguous or clear</source>
        <translation>es fragt nie nach, wo die Mehrdeutigkeit bekannt ist</translation>
    </message>
    <message>
        <source>it never asks</source>
        <translation>es fragt nie nach</translation>
    </message>
    <message>
        <source>none of its candidates was played</source>
        <translation>keiner seiner Kandidaten wurde gespielt</translation>
    </message>
    <message>
        <source>none of its answers was played</source>
        <translation>keine seiner Antworten wurde gespielt</translation>
    </message>
    <message>
        <source>no question has a played or recorded dialogue</source>
        <translation>keine Rückfrage hat einen gespielten oder aufgezeichneten Dialog</translation>
    </message>
    <message>
        <source>no question has gold and real final answers</source>
        <translation>keine Rückfrage hat Gold-Antworten und echte Endantworten</translation>
    </message>
    <message>
        <source>it needs gold and real final answers</source>
        <translation>erfordert Gold-Antworten und echte Endantworten</translation>
    </message>
    <message>
        <source>none of its questions was simulated</source>
        <translation>keine seiner Rückfragen wurde simuliert</translation>
    </message>
    <message>
        <source>none of its questions was played</source>
        <translation>keine seiner Rückfragen wurde gespielt</translation>
    </message>
    <message>
        <source>it was never ranked against another</source>
        <translation>es wurde nie mit einem anderen verglichen</translation>
    </message>
    <message>
        <source>no ranking has a known order of cards</source>
        <translation>bei keiner Rangfolge ist die Kartenreihenfolge bekannt</translation>
    </message>
    <message>
        <source>no query has both a first and a final winner</source>
        <translation>keine Anfrage hat sowohl einen ersten als auch einen endgültigen Sieger</translation>
    </message>
    <message>
        <source>nobody gave both a first and a final ranking</source>
        <translation>niemand hat sowohl eine erste als auch eine endgültige Rangfolge angegeben</translation>
    </message>
    <message>
        <source>no ranked pair differs in length</source>
        <translation>kein verglichenes Paar unterscheidet sich in der Länge</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Wie mehrdeutig?</translation>
    </message>
    <message>
        <source>Ambiguity tags</source>
        <translation>Mehrdeutigkeits-Tags</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Erster Eindruck</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>Bewertung: %1</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>Erster ist besser</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Second is better</source>
        <translation>Zweiter ist besser</translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) was guessed by rule.</source>
        <translation>
            <numerusform>Die Art von %Ln Kandidaten wurde per Regel erraten.</numerusform>
            <numerusform>Die Art von %Ln Kandidaten wurde per Regel erraten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No query has a value for “%1” in its meta.</source>
        <translation>Keine Anfrage hat in ihren Metadaten einen Wert für „%1“.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>Der Server des Modells ist nicht erreichbar. Prüfen Sie, ob er läuft und die Adresse stimmt.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>Der Server hat den Schlüssel abgelehnt. Setzen Sie ihn in SECONDTURN_API_KEY oder, für das Fenster, unter Studie ▸ Modelle.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>Der Server kennt dieses Modell oder diese Adresse nicht. Eine Adresse endet meist auf /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>Das Kontingent des Kontos ist aufgebraucht; Warten hilft nicht. Prüfen Sie die Abrechnung.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>Der Server hat auf eine andere Adresse umgeleitet, die nicht aufgerufen wurde. Wenn Sie ihr vertrauen, geben Sie stattdessen diese ein.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>Der Server verlangt mehr als zwei Minuten Wartezeit. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Es wurde nichts gesendet, da Sie die Modelladressen dieser Studie nicht freigegeben haben.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>Der Server ist ausgelastet oder lädt noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>Auf dem Server ist ein Fehler aufgetreten. Versuchen Sie es erneut oder sehen Sie in sein Log.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>Der Server hat den Aufruf abgelehnt. Vielleicht ist der Dialog zu lang oder ein Parameter wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>Der Server hat zu lange gebraucht. Versuchen Sie es erneut oder erhöhen Sie das Zeitlimit.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>Die Antwort ist vorzeitig abgebrochen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>Die Antwort hat vor ihrem Ende das Token-Limit erreicht. Versuchen Sie es erneut oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>Der Filter des Servers hat die Antwort gestoppt.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>Das Modell hat nichts geantwortet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>Die Ausgabe hatte nicht die verlangte Form. Versuchen Sie es erneut oder nehmen Sie ein stärkeres Modell.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>An address begins with http:// or https://, as in http://localhost:11434/v1.</source>
        <translation>Eine Adresse beginnt mit http:// oder https://, etwa http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>An address can&apos;t hold a password or anything after a “?”, since it is stored in the study. Give the key separately.</source>
        <translation>Eine Adresse darf kein Passwort und nichts nach einem „?“ enthalten, da sie in der Studie gespeichert wird. Geben Sie den Schlüssel getrennt an.</translation>
    </message>
    <message>
        <source>a tool call with the arguments %1</source>
        <translation>ein Tool-Aufruf mit den Argumenten %1</translation>
    </message>
    <message>
        <source>★</source>
        <translation>★</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Mehrdeutig</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Judgments</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Samples differ</source>
        <translation>Probenstreuung</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries, and not all with the same value.</source>
        <translation>Dafür müssen zwei Annotatoren dieselben Anfragen annotiert haben, und nicht alle mit demselben Wert.</translation>
    </message>
    <message>
        <source>Do annotators agree?</source>
        <translation>Sind sich die Annotatoren einig?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α per question, 95% interval</source>
        <translation>Krippendorffs α je Frage, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance; outcomes, rankings and ratings are compared only under the same intent.</source>
        <translation>1 ist volle Übereinstimmung, 0 ist Zufall; Ergebnisse, Rangfolgen und Bewertungen werden nur bei gleicher Absicht verglichen.</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>Do the coefficients agree?</source>
        <translation>Stimmen die Koeffizienten überein?</translation>
    </message>
    <message>
        <source>Four coefficients per question</source>
        <translation>Vier Koeffizienten je Frage</translation>
    </message>
    <message>
        <source>Where one value dominates, α and κ are low though nearly all labels are equal; AC1 corrects for chance without that effect.</source>
        <translation>Überwiegt ein Wert, sind α und κ niedrig, obwohl fast alle Labels gleich sind; AC1 korrigiert den Zufall ohne diesen Effekt.</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorffs α</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss’ κ</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwets AC1</translation>
    </message>
    <message>
        <source>Share equal</source>
        <translation>Anteil gleich</translation>
    </message>
    <message>
        <source>How much does the intent matter?</source>
        <translation>Wie viel macht die Absicht aus?</translation>
    </message>
    <message>
        <source>Agreement on rankings of the same queries, 95% interval</source>
        <translation>Übereinstimmung der Rangfolgen bei denselben Anfragen, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Annotators who played different users should agree less. The gap between the two marks shows the effect of the ambiguity.</source>
        <translation>Wer verschiedene Nutzer gespielt hat, sollte weniger übereinstimmen; die Lücke zwischen den beiden Punkten ist die Mehrdeutigkeit selbst.</translation>
    </message>
    <message>
        <source>same intent</source>
        <translation>gleiche Absicht</translation>
    </message>
    <message>
        <source>different intents</source>
        <translation>andere Absicht</translation>
    </message>
    <message>
        <source>Which tags are understood alike?</source>
        <translation>Welche Tags verstehen alle gleich?</translation>
    </message>
    <message>
        <source>Agreement on whether a tag applies, 95% interval</source>
        <translation>Übereinstimmung, ob ein Tag zutrifft, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A tag with a low α needs a sharper definition; AC1 is high for any rare tag.</source>
        <translation>Ein Tag mit niedrigem α braucht eine schärfere Definition; AC1 ist bei jedem seltenen Tag hoch.</translation>
    </message>
    <message>
        <source>This needs two annotators who have tagged the same queries.</source>
        <translation>Dafür müssen zwei Annotatoren dieselben Anfragen getaggt haben.</translation>
    </message>
    <message>
        <source>AC1</source>
        <translation>AC1</translation>
    </message>
    <message>
        <source>Who agrees with whom?</source>
        <translation>Wer stimmt mit wem überein?</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohens κ</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance, so a faint row is someone who labels unlike the rest.</source>
        <translation>1 ist volle Übereinstimmung, 0 ist Zufall; eine blasse Zeile zeigt also jemanden, der anders annotiert als der Rest.</translation>
    </message>
    <message>
        <source>Where do two annotators differ?</source>
        <translation>Wo weichen zwei Annotatoren ab?</translation>
    </message>
    <message>
        <source>Shared labels</source>
        <translation>Gemeinsame Labels</translation>
    </message>
    <message>
        <source>Rows are the first annotator&apos;s labels and columns the second&apos;s, so every cell off the diagonal is a disagreement.</source>
        <translation>Die Zeilen sind die Labels des ersten Annotators, die Spalten die des zweiten; alles neben der Diagonale ist Uneinigkeit.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Does agreement drift?</source>
        <translation>Driftet die Übereinstimmung?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α over time, 95% interval</source>
        <translation>Krippendorffs α im Zeitverlauf, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Each row is an equal share of the queries, in order of their last label&apos;s time. A fall suggests fatigue or harder data.</source>
        <translation>Jede Zeile umfasst gleich viele Anfragen, geordnet nach ihrem letzten Label; ein Rückgang deutet auf Ermüdung oder schwierigere Daten hin.</translation>
    </message>
    <message>
        <source>This needs at least 20 queries that two annotators have labelled, with the times of their labels.</source>
        <translation>Dafür sind mindestens 20 von zwei Annotatoren annotierte Anfragen nötig, samt den Zeitpunkten der Labels.</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>nothing shared with a counted annotator</source>
        <translation>keine Überlappung mit einem gezählten Annotator</translation>
    </message>
    <message>
        <source>Who agrees with the others?</source>
        <translation>Wer stimmt mit den anderen überein?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α against the counted others, 95% interval</source>
        <translation>Krippendorffs α gegenüber den anderen Gezählten, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Someone who clicks at random lies near 0. Models and simulated annotators are listed even where they don&apos;t count.</source>
        <translation>Wer wahllos klickt, liegt nahe 0. Modelle und simulierte Annotatoren erscheinen auch dann, wenn sie nicht zählen.</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries.</source>
        <translation>Dafür müssen zwei Annotatoren dieselben Anfragen annotiert haben.</translation>
    </message>
    <message>
        <source>Who is reliable?</source>
        <translation>Wer ist zuverlässig?</translation>
    </message>
    <message>
        <source>Dawid-Skene accuracy</source>
        <translation>Genauigkeit nach Dawid-Skene</translation>
    </message>
    <message>
        <source>The expected share of their labels that are right, if the truth is inferred from all counted labels.</source>
        <translation>Der erwartete Anteil richtiger Labels, wenn die Wahrheit aus allen gezählten Labels abgeleitet wird.</translation>
    </message>
    <message>
        <source>This needs three counted annotators who have labelled the same queries.</source>
        <translation>Dafür müssen drei gezählte Annotatoren dieselben Anfragen annotiert haben.</translation>
    </message>
    <message>
        <source>Who has done how much?</source>
        <translation>Wer hat wie viel erledigt?</translation>
    </message>
    <message>
        <source>Tasks judged</source>
        <translation>Beurteilte Aufgaben</translation>
    </message>
    <message numerus="yes">
        <source>These queries have %Ln task(s); skipped ones aren&apos;t counted.</source>
        <translation>
            <numerusform>Zu diesen Anfragen gehört %Ln Aufgabe; übersprungene zählen nicht.</numerusform>
            <numerusform>Zu diesen Anfragen gehören %Ln Aufgaben; übersprungene zählen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs judgments.</source>
        <translation>Dafür sind Urteile nötig.</translation>
    </message>
    <message>
        <source>How long does a task take?</source>
        <translation>Wie lange dauert eine Aufgabe?</translation>
    </message>
    <message>
        <source>Mean seconds, 95% interval</source>
        <translation>Sekunden im Mittel, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Idle time is left out.</source>
        <translation>Pausen zählen nicht mit.</translation>
    </message>
    <message>
        <source>This needs judgments that recorded their time.</source>
        <translation>Dafür sind Urteile mit erfasster Zeit nötig.</translation>
    </message>
    <message>
        <source>Who favours the first card?</source>
        <translation>Wer bevorzugt die erste Karte?</translation>
    </message>
    <message>
        <source>Pairs won by the card shown earlier, 95% interval</source>
        <translation>Von der vorderen Karte gewonnene Paare, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Cards are shuffled, so an interval that excludes 50% suggests a bias for one position.</source>
        <translation>Die Karten werden gemischt; ein Intervall, das 50&#xa0;% nicht einschließt, deutet also auf eine Gewohnheit hin.</translation>
    </message>
    <message>
        <source>This needs rankings whose order of cards is known.</source>
        <translation>Dafür sind Rangfolgen mit bekannter Kartenreihenfolge nötig.</translation>
    </message>
    <message>
        <source>Whose replies give the answer away?</source>
        <translation>Wessen Antworten verraten die Lösung?</translation>
    </message>
    <message>
        <source>Replies that hold the gold answer, 95% interval</source>
        <translation>Nutzerantworten, die die Gold-Antwort enthalten, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A real user wouldn&apos;t know the answer, so such a reply makes the question look too good.</source>
        <translation>Ein echter Nutzer würde die Lösung nicht kennen; eine solche Antwort lässt die Rückfrage also zu gut aussehen.</translation>
    </message>
    <message>
        <source>This needs replies under intents with gold answers.</source>
        <translation>Dafür sind Nutzerantworten zu Absichten mit Gold-Antworten nötig.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Clarification</source>
        <translation>Rückfragen</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Präferenz</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2, on %L3 queries</source>
        <translation>%L1 von %L2, bei %L3 Anfragen</translation>
    </message>
    <message>
        <source>Ranking agreement, α</source>
        <translation>Einigkeit der Rangfolgen, α</translation>
    </message>
    <message>
        <source>Asked when needed</source>
        <translation>Gefragt, wenn nötig</translation>
    </message>
    <message>
        <source>Winner changed after role-play</source>
        <translation>Neuer Sieger nach Rollenspiel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This needs candidates, and queries that a gold label or the annotators call ambiguous or clear.</source>
        <translation>Dafür sind Kandidaten nötig sowie Anfragen, die laut Gold-Label oder Annotatoren mehrdeutig oder eindeutig sind.</translation>
    </message>
    <message>
        <source>Where does the decision go wrong?</source>
        <translation>Wo geht die Entscheidung schief?</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>The two middle columns are the mistakes: questions that were missed, and questions that weren&apos;t needed.</source>
        <translation>Die beiden mittleren Spalten sind die Fehler: versäumte und unnötige Rückfragen.</translation>
    </message>
    <message>
        <source>What does each system do?</source>
        <translation>Was tun die einzelnen Systeme?</translation>
    </message>
    <message>
        <source>Share of its candidates</source>
        <translation>Anteil seiner Kandidaten</translation>
    </message>
    <message>
        <source>Each row adds up to 100%. Of %L1 candidates, %L2 had their kind only guessed by a rule.</source>
        <translation>Jede Zeile ergibt 100&#xa0;%. Von %L1 Angaben zur Art wurden %L2 nur per Regel erraten.</translation>
    </message>
    <message>
        <source>This needs candidates.</source>
        <translation>Dafür sind Kandidaten nötig.</translation>
    </message>
    <message>
        <source>How are the questions rated?</source>
        <translation>Wie werden die Rückfragen bewertet?</translation>
    </message>
    <message>
        <source>Mean rating, from 1 to 5</source>
        <translation>Mittlere Bewertung, von 1 bis 5</translation>
    </message>
    <message>
        <source>Higher is better; ratings are optional, so n may be small.</source>
        <translation>Höher ist besser; Bewertungen sind optional, daher kann n klein sein.</translation>
    </message>
    <message>
        <source>This needs ratings, which annotators give under a card&apos;s details.</source>
        <translation>Dafür sind Bewertungen nötig, die Annotatoren in den Details einer Karte vergeben.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>On which queries?</source>
        <translation>Bei welchen Anfragen?</translation>
    </message>
    <message>
        <source>Each system on each group of queries</source>
        <translation>Jedes System bei jeder Gruppe von Anfragen</translation>
    </message>
    <message>
        <source>A query can be in several rows. Groups may be small, so point at a cell for its n and interval.</source>
        <translation>Eine Anfrage kann in mehreren Zeilen stehen. Gruppen können klein sein: Zeigen Sie auf eine Zelle, um n und Intervall zu sehen.</translation>
    </message>
    <message>
        <source>This needs tagged queries, or a field of their meta to group by.</source>
        <translation>Dafür sind getaggte Anfragen oder ein Metadatenfeld zum Gruppieren nötig.</translation>
    </message>
    <message>
        <source>These groups give no value. Choose another measure, or a field of the meta, above.</source>
        <translation>Diese Gruppen ergeben keinen Wert. Wählen Sie oben eine andere Kennzahl oder ein Metadatenfeld.</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>Was geht schief?</translation>
    </message>
    <message>
        <source>Queries with each failure</source>
        <translation>Anfragen je Fehlerart</translation>
    </message>
    <message>
        <source>A query can be in several rows.</source>
        <translation>Eine Anfrage kann in mehreren Zeilen stehen.</translation>
    </message>
    <message>
        <source>No failure was found. Most kinds of failure need labels, or queries known to be ambiguous or clear.</source>
        <translation>Keine Fehler gefunden. Die meisten setzen Labels voraus oder Anfragen, die als mehrdeutig oder eindeutig bekannt sind.</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>it needs judgments</source>
        <translation>erfordert Urteile</translation>
    </message>
    <message>
        <source>Who asks, and when?</source>
        <translation>Wer fragt nach, und wann?</translation>
    </message>
    <message>
        <source>Clarification rate, 95% interval</source>
        <translation>Rückfragequote, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A good system asks on ambiguous queries and not on clear ones, so those two marks lie far apart.</source>
        <translation>Ein gutes System fragt bei mehrdeutigen Anfragen nach und bei eindeutigen nicht; diese beiden Punkte liegen dann weit auseinander.</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>mehrdeutig</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>eindeutig</translation>
    </message>
    <message>
        <source>all queries</source>
        <translation>alle Anfragen</translation>
    </message>
    <message>
        <source>Is the decision to ask right?</source>
        <translation>Wird zu Recht nachgefragt?</translation>
    </message>
    <message>
        <source>Asking as a detector of ambiguity, 95% interval</source>
        <translation>Nachfragen als Detektor für Mehrdeutigkeit, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Precision is the share of questions that were needed, and recall the share of ambiguous queries that got one.</source>
        <translation>Precision ist der Anteil der Rückfragen, die nötig waren, Recall der Anteil der mehrdeutigen Anfragen, die eine erhielten.</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Did asking help?</source>
        <translation>Hat Nachfragen geholfen?</translation>
    </message>
    <message>
        <source>Plays wholly solved, 95% interval</source>
        <translation>Ganz gelöste Durchläufe, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A system asks and answers on different queries, so filter by is:ambiguous to compare like with like.</source>
        <translation>Ein System fragt bei anderen Anfragen nach, als es direkt antwortet. Filtern Sie nach is:ambiguous, um Gleiches mit Gleichem zu vergleichen.</translation>
    </message>
    <message>
        <source>This needs outcomes from the role-play.</source>
        <translation>Dafür sind Ergebnisse aus dem Rollenspiel nötig.</translation>
    </message>
    <message>
        <source>after asking</source>
        <translation>nach Rückfrage</translation>
    </message>
    <message>
        <source>without asking</source>
        <translation>ohne Rückfrage</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Are the questions good?</source>
        <translation>Sind die Rückfragen gut?</translation>
    </message>
    <message>
        <source>Share of its questions, 95% interval</source>
        <translation>Anteil seiner Rückfragen, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A question is specific if its kind, as given or corrected, is not generic. It is redundant if it was marked as needless or as one too many.</source>
        <translation>Gezielt heißt: Ihre angegebene oder korrigierte Art ist nicht „allgemein“. Überflüssige wurden als unnötig oder als eine zu viel markiert.</translation>
    </message>
    <message>
        <source>This needs candidates that ask.</source>
        <translation>Dafür sind Kandidaten nötig, die nachfragen.</translation>
    </message>
    <message>
        <source>specific</source>
        <translation>gezielt</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>überflüssig</translation>
    </message>
    <message>
        <source>How many turns does it take?</source>
        <translation>Wie viele Gesprächsrunden sind nötig?</translation>
    </message>
    <message>
        <source>The user&apos;s replies after a question, 95% interval</source>
        <translation>Nutzerantworten nach einer Rückfrage, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Direct answers are left out; where a question was never played, its recorded dialogues count.</source>
        <translation>Direkte Antworten bleiben außen vor; wurde eine Rückfrage nie gespielt, zählen ihre aufgezeichneten Dialoge.</translation>
    </message>
    <message>
        <source>This needs played or recorded dialogues.</source>
        <translation>Dafür sind gespielte oder aufgezeichnete Dialoge nötig.</translation>
    </message>
    <message>
        <source>replies</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Do the final answers match the gold ones?</source>
        <translation>Treffen die Endantworten die Gold-Antworten?</translation>
    </message>
    <message>
        <source>Automatic scores, 95% interval</source>
        <translation>Automatische Kennzahlen, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Both need an exact match, so they suit short answers. The match score is the share of intents for which a question led to the gold answer.</source>
        <translation>Beide verlangen exakte Treffer und eignen sich daher für kurze Antworten; die Trefferquote ist der Anteil der Absichten, bei denen eine Rückfrage zur passenden Antwort führte.</translation>
    </message>
    <message>
        <source>This needs intents with gold answers, and final answers that a model really gave.</source>
        <translation>Dafür sind Absichten mit Gold-Antworten nötig sowie Endantworten, die ein Modell wirklich gegeben hat.</translation>
    </message>
    <message>
        <source>match score</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>answer F1</source>
        <translation>Antwort-F1</translation>
    </message>
    <message>
        <source>How much does a question reveal?</source>
        <translation>Wie viel klärt eine Rückfrage?</translation>
    </message>
    <message>
        <source>Expected information gain in bits, 95% interval</source>
        <translation>Erwarteter Informationsgewinn in Bit, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>One bit means that the question doubles a model&apos;s belief in the true intent. This is the model&apos;s own estimate.</source>
        <translation>Ein Bit verdoppelt die Wahrscheinlichkeit, die ein Modell der wahren Absicht gibt; die Schätzung stammt vom Modell selbst.</translation>
    </message>
    <message>
        <source>This needs a simulated user, on queries with several intents. Start one under Study ▸ Models.</source>
        <translation>Dafür ist ein simulierter Nutzer bei Anfragen mit mehreren Absichten nötig. Starten Sie ihn unter Studie ▸ Modelle.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>after role-play</source>
        <translation>nach Rollenspiel</translation>
    </message>
    <message>
        <source>first impression</source>
        <translation>erster Eindruck</translation>
    </message>
    <message>
        <source>Win rate, 95% interval</source>
        <translation>Siegquote, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Each row is the share of its comparisons that it won. A tie counts as half, and 50% is even.</source>
        <translation>Der Anteil gewonnener Paare gegen die anderen, wobei ein Gleichstand halb zählt; 50&#xa0;% ist ausgeglichen.</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that differ in this way.</source>
        <translation>Dafür sind Rangfolgen von Kandidaten nötig, die sich darin unterscheiden.</translation>
    </message>
    <message>
        <source>Bradley-Terry strength after the role-play, 95% interval</source>
        <translation>Bradley-Terry-Stärke nach dem Rollenspiel, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>0 is average, and being 1 ahead means winning 73% of pairs. Unlike a win rate, strength allows for how strong the opponents were.</source>
        <translation>0 ist der Durchschnitt, ein Vorsprung von 1 bedeutet 73&#xa0;% gewonnene Paare; anders als die Siegquote berücksichtigt sie, wer auf wen traf.</translation>
    </message>
    <message>
        <source>This needs rankings in which all were compared, directly or through others, and none is undefeated.</source>
        <translation>Dafür sind Rangfolgen nötig, in denen alle direkt oder über andere aufeinandertrafen und niemand ungeschlagen ist.</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>This needs queries with a first impression, and final rankings under most of their intents.</source>
        <translation>Dafür sind Anfragen mit erstem Eindruck und endgültigen Rangfolgen zu den meisten ihrer Absichten nötig.</translation>
    </message>
    <message>
        <source>Does the winner change?</source>
        <translation>Wechselt der Sieger?</translation>
    </message>
    <message>
        <source>Share of queries, 95% interval</source>
        <translation>Anteil der Anfragen, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>A query&apos;s winner is its best candidate over all annotators and intents.</source>
        <translation>Der Sieger einer Anfrage ist ihr bester Kandidat über alle Annotatoren und Absichten.</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b between one annotator&apos;s two rankings: %1.</source>
        <translation>Kendalls τ-b zwischen den beiden Rangfolgen eines Annotators: %1.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Winner changed</source>
        <translation>Sieger gewechselt</translation>
    </message>
    <message>
        <source>First winner asks</source>
        <translation>Erster Sieger fragt</translation>
    </message>
    <message>
        <source>Final winner asks</source>
        <translation>Endsieger fragt</translation>
    </message>
    <message>
        <source>In which direction?</source>
        <translation>In welche Richtung?</translation>
    </message>
    <message>
        <source>Queries whose winner changed</source>
        <translation>Anfragen mit Siegerwechsel</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test that the first two rows are equally likely: p = %1.</source>
        <translation>Exakter McNemar-Test, ob die ersten beiden Zeilen gleich wahrscheinlich sind: p = %1.</translation>
    </message>
    <message>
        <source>No winner changed.</source>
        <translation>Kein Sieger hat gewechselt.</translation>
    </message>
    <message>
        <source>To one that asks</source>
        <translation>Hin zur Rückfrage</translation>
    </message>
    <message>
        <source>Away from asking</source>
        <translation>Weg von der Rückfrage</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Do position and length sway the ranking?</source>
        <translation>Beeinflussen Position und Länge die Rangfolge?</translation>
    </message>
    <message>
        <source>Share of pairs won, 95% interval</source>
        <translation>Anteil gewonnener Paare, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Cards are shuffled, so position should give 50%; a longer response may also simply be better.</source>
        <translation>Die Karten werden gemischt, die Position sollte also 50&#xa0;% ergeben; eine längere Antwort kann auch einfach besser sein.</translation>
    </message>
    <message>
        <source>This needs rankings.</source>
        <translation>Dafür sind Rangfolgen nötig.</translation>
    </message>
    <message>
        <source>Shown earlier</source>
        <translation>Weiter vorn</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>What does the second turn change?</source>
        <translation>Was ändert die zweite Gesprächsrunde?</translation>
    </message>
    <message>
        <source>Which system wins?</source>
        <translation>Welches System gewinnt?</translation>
    </message>
    <message>
        <source>How strong is each kind?</source>
        <translation>Wie stark ist jede Art?</translation>
    </message>
    <message>
        <source>How strong is each system?</source>
        <translation>Wie stark ist jedes System?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Should have asked</source>
        <translation>Rückfrage versäumt</translation>
    </message>
    <message>
        <source>Asked needlessly</source>
        <translation>Unnötig gefragt</translation>
    </message>
    <message>
        <source>Asked and still failed</source>
        <translation>Trotz Frage gescheitert</translation>
    </message>
    <message>
        <source>Asked generically</source>
        <translation>Zu allgemein gefragt</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Falsch geraten</translation>
    </message>
    <message>
        <source>The winner changed</source>
        <translation>Sieger gewechselt</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Teils erledigt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Adjudicated</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Eindeutig</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Mit Notiz</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Hidden check</source>
        <translation>Verdeckte Kontrolle</translation>
    </message>
    <message>
        <source>%1: takes one of %2, not “%3”.</source>
        <translation>%1: erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Failure cases</source>
        <translation>Fehlerfälle</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>No step of the strategy gave a response.</source>
        <translation>Kein Schritt der Strategie hat eine Antwort geliefert.</translation>
    </message>
    <message>
        <source>The system “%1” was made by %2 with the strategy %3. Give this one another name.</source>
        <translation>Das System „%1“ wurde von %2 mit der Strategie %3 erzeugt. Geben Sie diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>intent %1, candidates %2</source>
        <translation>Absicht %1, Kandidaten %2</translation>
    </message>
    <message>
        <source>a real follow-up for each question (simulate the user to get one)</source>
        <translation>eine echte Fortsetzung zu jeder Rückfrage, wie die Simulation sie liefert</translation>
    </message>
    <message>
        <source>gold answers, or a model as the judge</source>
        <translation>Gold-Antworten oder ein Modell, das urteilt</translation>
    </message>
    <message>
        <source>intents, which a model can propose</source>
        <translation>Absichten, die ein Modell vorschlagen kann</translation>
    </message>
    <message>
        <source>candidate %1, intent %2</source>
        <translation>Kandidat %1, Absicht %2</translation>
    </message>
    <message>
        <source>information gain of %1</source>
        <translation>Informationsgewinn von %1</translation>
    </message>
    <message>
        <source>The longer side</source>
        <translation>Die längere Seite</translation>
    </message>
    <message>
        <source>The side shown first</source>
        <translation>Die zuerst gezeigte Seite</translation>
    </message>
    <message>
        <source>The side that asks</source>
        <translation>Die nachfragende Seite</translation>
    </message>
    <message>
        <source>no such pair</source>
        <translation>kein solches Paar</translation>
    </message>
    <message>
        <source>No query in this set is known to be clear. Without clear ones, a model learns always to ask.</source>
        <translation>Keine Anfrage in diesen Daten ist als eindeutig bekannt. Ohne eindeutige Anfragen lernt ein Modell, immer nachzufragen.</translation>
    </message>
    <message>
        <source>Some questions were judged by the gold answer, which is the best that asking could achieve.</source>
        <translation>Einige Rückfragen wurden anhand der Gold-Antwort beurteilt, also des Besten, was Nachfragen erreichen könnte.</translation>
    </message>
    <message>
        <source>Rankings after the role-play</source>
        <translation>Rangfolgen nach dem Rollenspiel</translation>
    </message>
    <message>
        <source>First impressions (single-turn baseline)</source>
        <translation>Erste Eindrücke (Single-Turn-Baseline)</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>the played intents are below the minimum coverage</source>
        <translation>die gespielten Absichten liegen unter der Mindestabdeckung</translation>
    </message>
    <message>
        <source>marked “all are bad”</source>
        <translation>als „alle schlecht“ markiert</translation>
    </message>
    <message>
        <source>the final answers came from another source</source>
        <translation>die Endantworten stammen aus einer anderen Quelle</translation>
    </message>
    <message>
        <source>too few annotators</source>
        <translation>zu wenige Annotatoren</translation>
    </message>
    <message>
        <source>the margin is below the minimum</source>
        <translation>der Abstand liegt unter dem Minimum</translation>
    </message>
    <message>
        <source>a candidate has no text</source>
        <translation>ein Kandidat hat keinen Text</translation>
    </message>
    <message>
        <source>it would repeat the same text</source>
        <translation>es stünde zweimal dasselbe darin</translation>
    </message>
    <message>
        <source>no answer was really given to a reply</source>
        <translation>auf eine Nutzerantwort wurde nicht wirklich geantwortet</translation>
    </message>
    <message>
        <source>the format can&apos;t hold these messages</source>
        <translation>das Format kann diese Nachrichten nicht aufnehmen</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A split is written as 80/10/10 (train, validation, test) or 90/10 (train, test), not “%1”.</source>
        <translation>Eine Aufteilung hat die Form 80/10/10 (Training, Validierung, Test) oder 90/10 (Training, Test), nicht „%1“.</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Lesen und taggen</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Rollenspiel</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Geben Sie an, wie mehrdeutig sie ist</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Antworten ordnen, die beste zuerst</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Gespräche ordnen, das beste zuerst</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Schreiben Sie, was dieser Nutzer will</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Schreiben Sie die Antwort von %1 zu Ende</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 hat noch keine Antwort</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Geben Sie das Ergebnis an</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Beantworten Sie die Rückfrage</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Vor dem Ordnen: Ergebnis von %1 angeben</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Vor dem Ordnen: auf %1 antworten</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>Gold: %1</translation>
    </message>
    <message>
        <source>annotators: %1</source>
        <translation>Annotatoren: %1</translation>
    </message>
    <message>
        <source>gold tags: %1</source>
        <translation>Gold-Tags: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Kontext:</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (erraten)</translation>
    </message>
    <message>
        <source>gains %L1 bits</source>
        <translation>bringt %L1 Bit</translation>
    </message>
    <message>
        <source>A logged decision, with no text</source>
        <translation>Eine protokollierte Entscheidung ohne Text</translation>
    </message>
    <message>
        <source>The user, simulated by %1, couldn&apos;t answer</source>
        <translation>Der von %1 simulierte Nutzer konnte nicht antworten</translation>
    </message>
    <message>
        <source>Simulated by %1</source>
        <translation>Simuliert von %1</translation>
    </message>
    <message>
        <source>The reply gives the answer away</source>
        <translation>Die Nutzerantwort verrät die Lösung</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Absicht:</translation>
    </message>
    <message>
        <source>corrected after the intent was shown</source>
        <translation>nach Anzeige der Absicht korrigiert</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Markierte Wörter</translation>
    </message>
    <message>
        <source>At first sight</source>
        <translation>Auf den ersten Blick</translation>
    </message>
    <message>
        <source>Played as: %1</source>
        <translation>Gespielt als: %1</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>It said</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Earlier revisions</source>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation>Frühere Nachrichten</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (gekürzt)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Keine bestimmte Absicht</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(vom Modell verfasst)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Nutzer:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Assistent:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Aufgezeichnet zur Nutzerantwort „%1“</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Nicht zu beantworten</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Art: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Alle schlecht</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Gemeldet: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Not shown: %1 %2</source>
        <translation>Nicht dargestellt: %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n human annotator(s)</source>
        <translation>
            <numerusform>%n menschlichen Annotator</numerusform>
            <numerusform>%n menschlichen Annotatoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated annotator(s)</source>
        <translation>
            <numerusform>%n simulierten Annotator</numerusform>
            <numerusform>%n simulierten Annotatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>No judgments are counted.</source>
        <translation>Es werden keine Urteile gezählt.</translation>
    </message>
    <message>
        <source>%L1 judgments by %2 are counted.</source>
        <translation>Gezählt werden %L1 Urteile von %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them record no order of cards or no outcomes, and follow the protocol of their own source.</source>
        <translation>
            <numerusform>%Ln davon enthält keine Kartenreihenfolge oder keine Ergebnisse und folgt dem Protokoll seiner Quelle.</numerusform>
            <numerusform>%Ln davon enthalten keine Kartenreihenfolge oder keine Ergebnisse und folgen dem Protokoll ihrer Quelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity and ranked its candidates as they stood.</source>
        <translation>Bei der Double-Turn-Präferenzannotation bewerteten und taggten die Annotatoren zunächst die Mehrdeutigkeit einer Anfrage und ordneten deren Kandidaten so, wie sie vorlagen.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity.</source>
        <translation>Bei der Double-Turn-Präferenzannotation bewerteten und taggten die Annotatoren zunächst die Mehrdeutigkeit einer Anfrage.</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, judged how each conversation ended, and only then ranked, blind to the systems and in shuffled order.</source>
        <translation>Danach spielten sie einen Nutzer mit vorgegebener Absicht, beantworteten jede Rückfrage, beurteilten den Ausgang jedes Gesprächs und bildeten erst dann eine Rangfolge, ohne Kenntnis der Systeme und bei zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>Up to %1 intents were played for a query, with up to %2 candidates in a task.</source>
        <translation>Je Anfrage wurden bis zu %1 Absichten gespielt, mit bis zu %2 Kandidaten je Aufgabe.</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2: %L1</translation>
    </message>
    <message>
        <source>Final answers by source: %1.</source>
        <translation>Endantworten nach Quelle: %1.</translation>
    </message>
    <message>
        <source>The analysis covers %L1 queries with %L2 intents and %L3 candidate responses from %L4 systems.</source>
        <translation>Die Auswertung umfasst %L1 Anfragen mit %L2 Absichten und %L3 Antwortkandidaten von %L4 Systemen.</translation>
    </message>
    <message>
        <source>They were selected by the filter “%1”.</source>
        <translation>Sie wurden mit dem Filter „%1“ ausgewählt.</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label.</source>
        <translation>Ob eine Anfrage als mehrdeutig gilt, bestimmt ihr Gold-Label.</translation>
    </message>
    <message>
        <source>A query counts as ambiguous when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>Eine Anfrage gilt als mehrdeutig, wenn der Median der Annotatorenbewertungen mindestens 3 von 4 beträgt.</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label or, without one, when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>Eine Anfrage gilt als mehrdeutig, wenn ihr Gold-Label das besagt oder, falls es fehlt, der Median der Annotatorenbewertungen mindestens 3 von 4 beträgt.</translation>
    </message>
    <message>
        <source>Agreement is Krippendorff&apos;s alpha: ordinal, with the MASI distance for tag sets, and over mirrored pairs for rankings, which are compared only within an intent.</source>
        <translation>Die Übereinstimmung wird mit Krippendorffs Alpha gemessen: ordinal, mit der MASI-Distanz für Tag-Mengen und über gespiegelte Paare für Rangfolgen, die nur innerhalb einer Absicht verglichen werden.</translation>
    </message>
    <message>
        <source>Intervals are 95%: Wilson&apos;s where a query gives one observation, and otherwise clustered by query with the delta method; n counts queries.</source>
        <translation>Angegeben sind 95&#xa0;%-Intervalle: nach Wilson, wo jede Anfrage eine Beobachtung liefert, sonst mit der Delta-Methode nach Anfragen geclustert; n zählt Anfragen.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Sample failures</source>
        <translation>Fehlerbeispiele</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Version %1, %2 (zählt vorerst)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Version %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Annotator %1</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Sie und die Studienleitung sind sich im Wesentlichen einig.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ Die Studienleitung sieht das hier anders.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>Die Studienleitung erklärt:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Studienleitung</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>Musterlösung von %1</translation>
    </message>
    <message>
        <source>needs a prior: some never lose to the rest, or were never compared with them</source>
        <translation>erfordert einen Prior: Manche verlieren nie gegen die übrigen oder treffen nie auf sie</translation>
    </message>
    <message>
        <source>nothing has been labelled by two annotators</source>
        <translation>nichts wurde von zwei Annotatoren annotiert</translation>
    </message>
    <message>
        <source>all shared labels have the same value</source>
        <translation>alle gemeinsamen Labels haben denselben Wert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>undefined: %1</source>
        <translation>undefiniert: %1</translation>
    </message>
    <message>
        <source>%1 (%2), n = %3</source>
        <translation>%1 (%2), n = %3</translation>
    </message>
    <message>
        <source>%1, n = %2</source>
        <translation>%1, n = %2</translation>
    </message>
    <message>
        <source>the id “%1” is already used for “%2”, but here it is “%3”</source>
        <translation>die ID „%1“ steht schon für „%2“, hier aber für „%3“</translation>
    </message>
    <message>
        <source>the label %1 is already in the study with other content; a changed label needs a new UUID and a later time</source>
        <translation>das Label %1 ist schon mit anderem Inhalt in der Studie; ein geändertes Label braucht eine neue UUID und einen späteren Zeitpunkt</translation>
    </message>
    <message>
        <source>another record gives this query the opposite gold label</source>
        <translation>ein anderer Eintrag gibt dieser Anfrage das gegenteilige Gold-Label</translation>
    </message>
    <message>
        <source>a label has no UUID of its own.</source>
        <translation>ein Label hat keine eigene UUID.</translation>
    </message>
    <message>
        <source>a label replaces one that is missing, someone else&apos;s, or itself.</source>
        <translation>ein Label ersetzt ein fehlendes, ein fremdes oder sich selbst.</translation>
    </message>
    <message>
        <source>a label or round refers to a candidate that isn&apos;t there.</source>
        <translation>ein Label oder eine Runde verweist auf einen fehlenden Kandidaten.</translation>
    </message>
    <message>
        <source>a label holds a value that is out of range.</source>
        <translation>ein Label enthält einen Wert außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>a judgment refers to an intent that isn&apos;t there.</source>
        <translation>ein Urteil verweist auf eine fehlende Absicht.</translation>
    </message>
    <message>
        <source>Gold labels, else annotators</source>
        <translation>Gold-Labels, sonst Annotatoren</translation>
    </message>
    <message>
        <source>Gold labels only</source>
        <translation>Nur Gold-Labels</translation>
    </message>
    <message>
        <source>Annotators only</source>
        <translation>Nur Annotatoren</translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n simulated annotator(s).</source>
        <translation>
            <numerusform>Enthält Labels von %n simulierten Annotator.</numerusform>
            <numerusform>Enthält Labels von %n simulierten Annotatoren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n model(s).</source>
        <translation>
            <numerusform>Enthält Labels von %n Modell.</numerusform>
            <numerusform>Enthält Labels von %n Modellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labels from %n other annotator(s) are not counted.</source>
        <translation>
            <numerusform>Labels von %n weiteren Annotator zählen nicht.</numerusform>
            <numerusform>Labels von %n weiteren Annotatoren zählen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Ein Tag braucht einen Namen.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>Die Taste %1 gehört schon zu „%2“.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Ein Tag kann nicht sich selbst untergeordnet werden.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Zum Beispiel: %2</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Leicht mehrdeutig</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Nur mit Rückfrage lösbar</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Gezielte Rückfrage</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Allgemeine Rückfrage</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Direkte Antwort</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Nennt seine Annahme</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Deckt alle Lesarten ab</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Korrigiert die Prämisse</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Ablehnung</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Tool-Aufruf</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Teilweise gelöst</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Live-Antwort</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Aufgezeichnete Antwort</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Gold-Antwort</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Verfasste Antwort</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Keine Endantwort</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Unnötige Rückfrage</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevant</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Zu viele Fragen</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Antwort ignoriert</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Argument erfunden</translation>
    </message>
    <message>
        <source>On the query “%1”: %2</source>
        <translation>Bei der Anfrage „%1“: %2</translation>
    </message>
    <message>
        <source>it holds a label that SecondTurn could not have made.</source>
        <translation>es enthält ein Label, das nicht von SecondTurn stammen kann.</translation>
    </message>
    <message>
        <source>a label differs from the study&apos;s own copy of it.</source>
        <translation>ein Label weicht von seiner Kopie in der Studie ab.</translation>
    </message>
    <message>
        <source>its labels were made on text that differs from the study&apos;s.</source>
        <translation>die Labels wurden zu einem anderen Text als dem der Studie vergeben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not in the team, and gives up %Ln unfinished task(s). Their finished work is kept.</source>
        <translation>
            <numerusform>%1 ist nicht im Team und verliert %Ln offene Aufgabe. Erledigtes bleibt erhalten.</numerusform>
            <numerusform>%1 ist nicht im Team und verliert %Ln offene Aufgaben. Erledigtes bleibt erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack holds %Ln of those task(s). If its owner has more to hand in, merge that first.</source>
        <translation>
            <numerusform>%Ln dieser Aufgaben steckt in einem Paket. Steht dazu noch eine Abgabe aus, führen Sie diese zuerst zusammen.</numerusform>
            <numerusform>%Ln dieser Aufgaben stecken in einem Paket. Steht dazu noch eine Abgabe aus, führen Sie diese zuerst zusammen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln new task(s) someone plays a second intent of the same query, since everyone else has seen that query too.</source>
        <translation>
            <numerusform>In %Ln neuen Aufgabe spielt jemand eine zweite Absicht derselben Anfrage, da auch alle anderen diese Anfrage schon kennen.</numerusform>
            <numerusform>In %Ln neuen Aufgaben spielt jemand eine zweite Absicht derselben Anfrage, da auch alle anderen diese Anfrage schon kennen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no open task to give to %1. Tasks already assigned to others stay with them.</source>
        <translation>Es fehlt nichts, was %1 übernehmen könnte. Aufgaben, die andere schon haben, bleiben bei ihnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier assignment(s) will add more labels than this overlap needs.</source>
        <translation>
            <numerusform>Über diese Überlappung hinaus bringt %Ln frühere Zuweisung weitere Labels.</numerusform>
            <numerusform>Über diese Überlappung hinaus bringen %Ln frühere Zuweisungen weitere Labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few annotators left to give %Ln task(s) the full overlap.</source>
        <translation>
            <numerusform>Es ist niemand übrig, um bei %Ln Aufgabe die volle Überlappung zu erreichen.</numerusform>
            <numerusform>Es ist niemand übrig, um bei %Ln Aufgaben die volle Überlappung zu erreichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit on intents per query leaves out %Ln low-weight intent(s).</source>
        <translation>
            <numerusform>Durch die Obergrenze für Absichten je Anfrage entfällt %Ln gering gewichtete Absicht.</numerusform>
            <numerusform>Durch die Obergrenze für Absichten je Anfrage entfallen %Ln gering gewichtete Absichten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln task(s) each annotator will write an intent of their own. Assign again after merging, for others to play those too.</source>
        <translation>
            <numerusform>In %Ln Aufgabe schreibt jeder Annotator eine eigene Absicht. Weisen Sie nach dem Zusammenführen erneut zu, damit auch andere sie spielen.</numerusform>
            <numerusform>In %Ln Aufgaben schreibt jeder Annotator eine eigene Absicht. Weisen Sie nach dem Zusammenführen erneut zu, damit auch andere sie spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>Nennen Sie mindestens einen Annotator.</translation>
    </message>
    <message>
        <source>A team of %1 can&apos;t give a task %2 labels. Lower the overlap, or add annotators.</source>
        <translation>Ein Team der Größe %1 kann einer Aufgabe keine %2 Labels geben. Senken Sie die Überlappung oder fügen Sie Annotatoren hinzu.</translation>
    </message>
    <message>
        <source>Give each candidate an outcome</source>
        <translation>Geben Sie jedem Kandidaten ein Ergebnis</translation>
    </message>
    <message>
        <source>Give each candidate a place</source>
        <translation>Geben Sie jedem Kandidaten einen Platz</translation>
    </message>
    <message>
        <source>This copy of the study has no record of making %1, so its labels are stored under the name in the pack: %2.</source>
        <translation>In dieser Kopie der Studie ist nicht vermerkt, dass %1 erstellt wurde. Die Labels laufen daher unter dem darin genannten Namen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Someone made %Ln label(s) twice, in two files. Both versions are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>Jemand hat %Ln Label doppelt vergeben, in zwei Dateien. Beide Versionen bleiben erhalten; die spätere zählt, bis Sie das unter Team, Konflikte klären.</numerusform>
            <numerusform>Jemand hat %Ln Labels doppelt vergeben, in zwei Dateien. Beide Versionen bleiben erhalten; die spätere zählt, bis Sie das unter Team, Konflikte klären.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fails checks</source>
        <translation>Kontrollen verfehlt</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Zu schnell</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>Gleiche Position</translation>
    </message>
    <message>
        <source>Pasted reply</source>
        <translation>Kopierte Antwort</translation>
    </message>
    <message>
        <source>Passed only %L1 of %L2 checks.</source>
        <translation>Nur %L1 von %L2 Kontrollen bestanden.</translation>
    </message>
    <message>
        <source>Finished %L1 of %L2 tasks faster than they can be read.</source>
        <translation>%L1 von %L2 Aufgaben schneller erledigt, als man sie lesen kann.</translation>
    </message>
    <message>
        <source>Put card %1 first in %L2 of %L3 rankings.</source>
        <translation>Karte %1 in %L2 von %L3 Rangfolgen auf Platz 1 gesetzt.</translation>
    </message>
    <message>
        <source>On %L1 of %L2 queries, replied “%3”.</source>
        <translation>Bei %L1 von %L2 Anfragen „%3“ geantwortet.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Tasks: %L1, of which %L2 overlap. New assignments: %L3.</source>
        <translation>Aufgaben: %L1, davon %L2 mit Überlappung. Neue Zuweisungen: %L3.</translation>
    </message>
    <message>
        <source>Tasks that any two annotators share: %L1 to %L2.</source>
        <translation>Gemeinsame Aufgaben von je zwei Annotatoren: %L1 bis %L2.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>New judgments</source>
        <translation>Neue Urteile</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Überarbeitet</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>First looks</source>
        <translation>Erstsichtungen</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Schon da</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Kontrollen OK</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Zuweisungen fertig</translation>
    </message>
    <message>
        <source>Out in packs</source>
        <translation>In Paketen</translation>
    </message>
    <message>
        <source>Not packed</source>
        <translation>Ohne Paket</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Beurteilt</translation>
    </message>
    <message>
        <source>Last label</source>
        <translation>Letztes Label</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Practice passed</source>
        <translation>Übungen OK</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Auffälligkeiten</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Nothing in the whole study matches: %1</source>
        <translation>In der ganzen Studie passt nichts zu: %1</translation>
    </message>
    <message>
        <source>There is nothing to write, so no file was made or changed.</source>
        <translation>Es gibt nichts zu schreiben; keine Datei wurde angelegt oder geändert.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Nothing was changed.</source>
        <translation>%1 konnte nicht geschrieben werden (%2). Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>DPO pairs (TRL)</source>
        <translation>DPO-Paare (TRL)</translation>
    </message>
    <message>
        <source>Reward-model pairs with margins (TRL)</source>
        <translation>Reward-Modell-Paare mit Abstand (TRL)</translation>
    </message>
    <message>
        <source>Good and bad responses for KTO (TRL)</source>
        <translation>Gute und schlechte Antworten für KTO (TRL)</translation>
    </message>
    <message>
        <source>Solved dialogues for fine-tuning (TRL)</source>
        <translation>Gelöste Dialoge fürs Fine-Tuning (TRL)</translation>
    </message>
    <message>
        <source>Preference pairs for OpenAI</source>
        <translation>Präferenzpaare für OpenAI</translation>
    </message>
    <message>
        <source>ShareGPT pairs (LLaMA-Factory)</source>
        <translation>ShareGPT-Paare (LLaMA-Factory)</translation>
    </message>
    <message>
        <source>Every judgment, as a spreadsheet</source>
        <translation>Alle Urteile als Tabelle</translation>
    </message>
    <message>
        <source>Everything, in the native format</source>
        <translation>Alles im nativen Format</translation>
    </message>
    <message>
        <source>Whole branches can be exported only with the reward format and rankings after the role-play. DPO would train on the user&apos;s turns too.</source>
        <translation>Ganze Verläufe gibt es nur mit dem Reward-Format und Rangfolgen nach dem Rollenspiel. DPO würde auch auf den Beiträgen des Nutzers trainieren.</translation>
    </message>
    <message>
        <source>The minimum of annotators and the sources apply only to training formats.</source>
        <translation>Die Mindestzahl an Annotatoren und die Quellen gelten nur für Trainingsformate.</translation>
    </message>
    <message>
        <source>The native format holds everyone&apos;s labels, so annotators can&apos;t be chosen.</source>
        <translation>Das native Format enthält die Labels aller, daher lassen sich keine Annotatoren auswählen.</translation>
    </message>
    <message>
        <source>First impressions have no final answers, so sources don&apos;t apply to them.</source>
        <translation>Erste Eindrücke haben keine Endantworten, daher gelten Quellen für sie nicht.</translation>
    </message>
    <message>
        <source>Pairs compared: %L1, on %L2 of %L3 queries</source>
        <translation>Verglichene Paare: %L1, bei %L2 von %L3 Anfragen</translation>
    </message>
    <message>
        <source>Candidates with an outcome: %L1, on %L2 of %L3 queries</source>
        <translation>Kandidaten mit Ergebnis: %L1, bei %L2 von %L3 Anfragen</translation>
    </message>
    <message>
        <source>Solved plays: %L1, on %L2 of %L3 queries</source>
        <translation>Gelöste Durchläufe: %L1, bei %L2 von %L3 Anfragen</translation>
    </message>
    <message>
        <source>ties: %L1</source>
        <translation>Gleichstände: %L1</translation>
    </message>
    <message>
        <source>neither good nor bad: %L1</source>
        <translation>weder gut noch schlecht: %L1</translation>
    </message>
    <message>
        <source>lucky guesses: %L1</source>
        <translation>Glückstreffer: %L1</translation>
    </message>
    <message>
        <source>in the set: %L1</source>
        <translation>im Export: %L1</translation>
    </message>
    <message>
        <source>with no second turn: %L1</source>
        <translation>ohne zweite Gesprächsrunde: %L1</translation>
    </message>
    <message>
        <source>with no final answer: %L1</source>
        <translation>ohne Endantwort: %L1</translation>
    </message>
    <message>
        <source>with final answers from “%2”: %L1</source>
        <translation>mit Endantworten aus „%2“: %L1</translation>
    </message>
    <message>
        <source>left out: %L1</source>
        <translation>ausgelassen: %L1</translation>
    </message>
    <message>
        <source>Skipped tasks, which give nothing: %L1</source>
        <translation>Übersprungene Aufgaben, die nichts beitragen: %L1</translation>
    </message>
    <message>
        <source>Rows: %L1, from %L2 queries and %L3 judgments</source>
        <translation>Zeilen: %L1, aus %L2 Anfragen und %L3 Urteilen</translation>
    </message>
    <message>
        <source>Rows in %2: %L1</source>
        <translation>Zeilen in %2: %L1</translation>
    </message>
    <message>
        <source>The split “%1” is empty, and trainers refuse an empty file. Give it a larger share, or try another seed.</source>
        <translation>Der Teil „%1“ ist leer, und Trainingsprogramme lehnen leere Dateien ab. Geben Sie ihm einen größeren Anteil oder versuchen Sie einen anderen Seed.</translation>
    </message>
    <message>
        <source>These queries have no judgments yet. Label some, or import a table with a “winner” column.</source>
        <translation>Diese Anfragen haben noch keine Urteile. Annotieren Sie einige, oder importieren Sie eine Tabelle mit einer Spalte „winner“.</translation>
    </message>
    <message>
        <source>None of these judgments count. Choose whose judgments count under Study ▸ Annotators, or with --annotators.</source>
        <translation>Keines dieser Urteile zählt. Wessen Urteile zählen, wählen Sie unter Studie ▸ Annotatoren oder mit --annotators.</translation>
    </message>
    <message>
        <source>None of the labels is of the kind that this set needs: a ranking of two or more candidates, a first impression, or an outcome.</source>
        <translation>Kein Label ist von der Art, die dieser Export braucht: eine Rangfolge von mindestens zwei Kandidaten, ein erster Eindruck oder ein Ergebnis.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier split, and its rows may now be in the other files. Don&apos;t use it with them.</source>
        <translation>%1 stammt aus einer früheren Aufteilung; die Zeilen können jetzt in den anderen Dateien stehen. Verwenden Sie die Datei nicht zusammen mit ihnen.</translation>
    </message>
    <message>
        <source>The dataset_info.json in that folder can&apos;t be read, so nothing can be added to it. Nothing was changed.</source>
        <translation>Die dataset_info.json in diesem Ordner ist nicht lesbar und lässt sich daher nicht ergänzen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 kann nicht angelegt werden. Prüfen Sie den Ordner und seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 existiert bereits und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 gehört zu einer früheren Studie dieses Namens und enthält womöglich deren Labels. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>no message from the assistant follows the user&apos;s</source>
        <translation>auf die Nachricht des Nutzers folgt keine des Assistenten</translation>
    </message>
    <message>
        <source>It has the columns of the dataset “%1”, and its labels were read as that dataset&apos;s. If it is your own, choose the format “table” (--format table).</source>
        <translation>Die Datei hat die Spalten des Datensatzes „%1“, und ihre Labels wurden entsprechend gelesen. Sind es Ihre eigenen Daten, wählen Sie das Format „table“ (--format table).</translation>
    </message>
    <message>
        <source>there is no prompt, and “chosen” and “rejected” don&apos;t begin with one</source>
        <translation>es gibt keinen Prompt, und „chosen“ und „rejected“ beginnen nicht mit einem</translation>
    </message>
    <message>
        <source>no message from the user comes before the response</source>
        <translation>vor der Antwort steht keine Nachricht des Nutzers</translation>
    </message>
    <message>
        <source>the user&apos;s message is empty</source>
        <translation>die Nachricht des Nutzers ist leer</translation>
    </message>
    <message>
        <source>Its name holds none of IMKI, IMR, IwE and IBTC, so its queries have no gold tag.</source>
        <translation>Der Dateiname enthält weder IMKI noch IMR, IwE oder IBTC, daher haben die Anfragen kein Gold-Tag.</translation>
    </message>
    <message>
        <source>Each prompt got a seeded sample of %1 of the %2 personas.</source>
        <translation>Jeder Prompt erhielt eine per Seed gezogene Stichprobe von %1 der %2 Personas.</translation>
    </message>
    <message>
        <source>this record has no candidate with the id “%1”</source>
        <translation>dieser Eintrag hat keinen Kandidaten mit der ID „%1“</translation>
    </message>
    <message>
        <source>the id “%1” is used twice</source>
        <translation>die ID „%1“ wird doppelt verwendet</translation>
    </message>
    <message>
        <source>a start and a later end</source>
        <translation>ein Anfang und ein späteres Ende</translation>
    </message>
    <message>
        <source>at these offsets the query says “%1”; offsets count code points</source>
        <translation>an diesen Offsets steht in der Anfrage „%1“; Offsets zählen Codepoints</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>eine UUID</translation>
    </message>
    <message>
        <source>a time such as 2026-01-31T09:30:00Z</source>
        <translation>ein Zeitpunkt wie 2026-01-31T09:30:00Z</translation>
    </message>
    <message>
        <source>“%1” gives one query different first looks in different judgments. The first was kept.</source>
        <translation>„%1“ gibt einer Anfrage in verschiedenen Urteilen verschiedene Erstsichtungen. Die erste wurde behalten.</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>0 oder mehr</translation>
    </message>
    <message>
        <source>it lacks “%1”, which was judged</source>
        <translation>„%1“ fehlt, wurde aber beurteilt</translation>
    </message>
    <message>
        <source>give either turns, or a reply and an answer</source>
        <translation>geben Sie entweder turns oder reply und answer an</translation>
    </message>
    <message>
        <source>this record has no intent with the id “%1”</source>
        <translation>dieser Eintrag hat keine Absicht mit der ID „%1“</translation>
    </message>
    <message>
        <source>The key “%1” in %2 is not part of the native format and was left out.</source>
        <translation>Der Schlüssel „%1“ in %2 gehört nicht zum nativen Format und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>a pack accepts only labels by %1 on the pack&apos;s own queries</source>
        <translation>ein Paket nimmt nur Labels von %1 zu seinen eigenen Anfragen auf</translation>
    </message>
    <message>
        <source>line %1, record %2</source>
        <translation>Zeile %1, Eintrag %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, %2, field %3: %4</source>
        <translation>%1, %2, Feld %3: %4</translation>
    </message>
    <message>
        <source>Some tasks are labelled several times, with no annotator named. Each of these labels counts as a separate annotator&apos;s.</source>
        <translation>Einige Aufgaben sind mehrfach ohne Namen annotiert. Jedes Label zählt, jeweils als eigener Annotator.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s) replaced an earlier one by the same annotator. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>
            <numerusform>%Ln Urteil hat ein früheres desselben Annotators ersetzt. Stammt es von jemand anderem, geben Sie den Namen an (--annotator).</numerusform>
            <numerusform>%Ln Urteile haben frühere desselben Annotators ersetzt. Stammen sie von jemand anderem, geben Sie den Namen an (--annotator).</numerusform>
        </translation>
    </message>
    <message>
        <source>These names look alike, but count as different systems: %1</source>
        <translation>Diese Namen ähneln sich, zählen aber als verschiedene Systeme: %1</translation>
    </message>
    <message>
        <source>Nothing was new, so the study is unchanged.</source>
        <translation>Nichts war neu, die Studie bleibt unverändert.</translation>
    </message>
    <message>
        <source>Added %1, %2, %3, %4 and %5.</source>
        <translation>Hinzugefügt: %1, %2, %3, %4 und %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s)</source>
        <translation>
            <numerusform>%Ln Anfrage</numerusform>
            <numerusform>%Ln Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln Absicht</numerusform>
            <numerusform>%Ln Absichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln Kandidat</numerusform>
            <numerusform>%Ln Kandidaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follow-up(s)</source>
        <translation>
            <numerusform>%Ln Fortsetzung</numerusform>
            <numerusform>%Ln Fortsetzungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s)</source>
        <translation>
            <numerusform>%Ln Urteil</numerusform>
            <numerusform>%Ln Urteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln bad record(s).</source>
        <translation>
            <numerusform>%Ln fehlerhafter Eintrag ausgelassen.</numerusform>
            <numerusform>%Ln fehlerhafte Einträge ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln record(s) from %1 (%2).</source>
        <translation>
            <numerusform>%Ln Eintrag aus %1 gelesen (%2).</numerusform>
            <numerusform>%Ln Einträge aus %1 gelesen (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) is a guess.</source>
        <translation>
            <numerusform>Die Art von %Ln Kandidaten ist erraten.</numerusform>
            <numerusform>Die Art von %Ln Kandidaten ist erraten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the taxonomy: %1</source>
        <translation>Zur Taxonomie hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Added to the rubric: %1</source>
        <translation>Zu den Kriterien hinzugefügt: %1</translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation>die Datei enthält keine Einträge</translation>
    </message>
    <message>
        <source>there is no format “%1”. The formats are: %2</source>
        <translation>es gibt kein Format „%1“. Die Formate sind: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>No query matches.</source>
        <translation>Keine Anfrage passt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) can&apos;t be done without: %1.</source>
        <translation>
            <numerusform>Für %Ln Element fehlt noch Folgendes: %1.</numerusform>
            <numerusform>Für %Ln Elemente fehlt noch Folgendes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to do: it has been done already, or these queries have no candidates that it applies to.</source>
        <translation>Es gibt nichts zu tun: Alles ist schon erledigt, oder diese Anfragen haben keine passenden Kandidaten.</translation>
    </message>
    <message>
        <source>To do: %1 on %2, with at most %3.</source>
        <translation>Zu tun: %1 für %2, höchstens %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Element</numerusform>
            <numerusform>%Ln Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln Aufruf</numerusform>
            <numerusform>%Ln Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Requests: %L1. Tokens: %L2 in, %L3 out.</source>
        <translation>Aufrufe: %L1. Tokens: %L2 gesendet, %L3 empfangen.</translation>
    </message>
    <message>
        <source>Done: %L1 of %L2. Failed: %L3.</source>
        <translation>Erledigt: %L1 von %L2. Fehlgeschlagen: %L3.</translation>
    </message>
    <message>
        <source>Dialogues where the user abstained: %L1. Where a reply gives the answer away: %L2.</source>
        <translation>Dialoge, in denen der Nutzer nicht antworten konnte: %L1. In denen er die Lösung verrät: %L2.</translation>
    </message>
    <message>
        <source>Query %1: %2</source>
        <translation>Anfrage %1: %2</translation>
    </message>
    <message>
        <source>What was finished is saved. Run it again to do only the rest.</source>
        <translation>Das Erledigte ist gespeichert. Ein erneuter Lauf holt nur den Rest nach.</translation>
    </message>
    <message>
        <source>a step can&apos;t have the key “%1”</source>
        <translation>ein Schritt kann den Schlüssel „%1“ nicht haben</translation>
    </message>
    <message>
        <source>a step with choices needs a name and a prompt</source>
        <translation>ein Schritt mit Auswahl braucht einen Namen und einen Prompt</translation>
    </message>
    <message>
        <source>no earlier step has this name and choice</source>
        <translation>kein früherer Schritt hat diesen Namen und diese Auswahl</translation>
    </message>
    <message>
        <source>its last step must have no name and no condition, so that there is always a response</source>
        <translation>der letzte Schritt darf weder Namen noch Bedingung haben, damit es immer eine Antwort gibt</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of the strategies: %2</source>
        <translation>„%1“ ist weder eine Datei noch eine der Strategien: %2</translation>
    </message>
    <message>
        <source>%1 is not a strategy: %2</source>
        <translation>%1 ist keine Strategie: %2</translation>
    </message>
    <message>
        <source>only text can be shown, and this part is “%1”</source>
        <translation>nur Text lässt sich anzeigen, und dieser Teil ist „%1“</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>die Verschachtelung ist tiefer als %1 Ebenen</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>%1 gefunden, %2 erwartet</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>“%1” and “%2” could each be the field “%3”. Choose one, as in --map %3=&quot;%1&quot;</source>
        <translation>sowohl „%1“ als auch „%2“ könnte das Feld „%3“ sein. Wählen Sie eine Spalte, etwa mit --map %3=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are: %2</source>
        <translation>es gibt keine Spalte „%1“. Die Spalten sind: %2</translation>
    </message>
    <message>
        <source>only one column can be the field “%1”</source>
        <translation>nur eine Spalte kann das Feld „%1“ sein</translation>
    </message>
    <message>
        <source>no column was recognised as the query. Choose one, as in --map query=COLUMN. The columns are: %1</source>
        <translation>es ist unklar, welche Spalte die Anfrage enthält. Wählen Sie eine, etwa mit --map query=SPALTE. Die Spalten sind: %1</translation>
    </message>
    <message>
        <source>“chosen” and “rejected” are needed together</source>
        <translation>„chosen“ und „rejected“ werden zusammen benötigt</translation>
    </message>
    <message>
        <source>a winner needs its candidates side by side in one row. If “%1” says whether this row&apos;s response was good, use --map outcome=&quot;%1&quot;; else --map meta=&quot;%1&quot;</source>
        <translation>für einen Sieger müssen die Kandidaten in einer Zeile nebeneinanderstehen. Gibt „%1“ an, ob die Antwort dieser Zeile gut war, verwenden Sie --map outcome=&quot;%1&quot;, sonst --map meta=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>“%1” needs one column for each candidate column, but has %2 for %3. To keep a column in meta, use --map meta=COLUMN</source>
        <translation>„%1“ braucht eine Spalte je Kandidatenspalte, es sind aber %2 für %3. Um eine in den Metadaten zu behalten, verwenden Sie --map meta=SPALTE</translation>
    </message>
    <message>
        <source>No column was recognised as a response. If a column holds one, choose it as a candidate response (--map candidate=COLUMN).</source>
        <translation>Keine Spalte wurde als Antwort erkannt. Falls eine Antworten enthält, wählen Sie sie als Kandidat (--map candidate=COLUMN).</translation>
    </message>
    <message>
        <source>Some rows have no id, so they were joined by their text.</source>
        <translation>Einige Zeilen haben keine ID und wurden daher anhand ihres Texts verknüpft.</translation>
    </message>
    <message>
        <source>In some rows “%1” could not be used as the field “%2”, and went to meta.</source>
        <translation>In einigen Zeilen war „%1“ nicht als Feld „%2“ verwendbar und kam in die Metadaten.</translation>
    </message>
    <message>
        <source>There is no field “%1”. The fields are: %2</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind: %2</translation>
    </message>
    <message>
        <source>Id of the query</source>
        <translation>ID der Anfrage</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Candidate response</source>
        <translation>Kandidat (Antwort)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>User&apos;s reply</source>
        <translation>Nutzerantwort</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Endantwort</translation>
    </message>
    <message>
        <source>Ambiguous (yes or no)</source>
        <translation>Mehrdeutig (ja oder nein)</translation>
    </message>
    <message>
        <source>Gold tags</source>
        <translation>Gold-Tags</translation>
    </message>
    <message>
        <source>Chosen candidate</source>
        <translation>Gewählter Kandidat</translation>
    </message>
    <message>
        <source>Rejected candidate</source>
        <translation>Abgelehnter Kandidat</translation>
    </message>
    <message>
        <source>An annotator&apos;s winner</source>
        <translation>Sieger laut Annotator</translation>
    </message>
    <message>
        <source>Id of the intent</source>
        <translation>ID der Absicht</translation>
    </message>
    <message>
        <source>Weight of the intent</source>
        <translation>Gewicht der Absicht</translation>
    </message>
    <message>
        <source>Source of the final answer</source>
        <translation>Quelle der Endantwort</translation>
    </message>
    <message>
        <source>Kind of annotator</source>
        <translation>Art des Annotators</translation>
    </message>
    <message>
        <source>Earlier messages (JSON)</source>
        <translation>Frühere Nachrichten (JSON)</translation>
    </message>
    <message>
        <source>Tools (JSON)</source>
        <translation>Tools (JSON)</translation>
    </message>
    <message>
        <source>Keep in meta</source>
        <translation>Als Metadaten</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>it maps no column to “query”</source>
        <translation>keine Spalte ist „query“ zugeordnet</translation>
    </message>
    <message>
        <source>%1 is not a mapping: %2</source>
        <translation>%1 ist keine Zuordnung: %2</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, not “%1”.</source>
        <translation>--map erwartet FELD=SPALTE, nicht „%1“.</translation>
    </message>
    <message>
        <source>it expands to more than %1 times its size. If it really is data, unpack it first</source>
        <translation>entpackt ist die Datei mehr als %1-mal so groß. Wenn es wirklich Daten sind, entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>it can&apos;t be read (%1)</source>
        <translation>die Datei ist nicht lesbar (%1)</translation>
    </message>
    <message>
        <source>a quotation mark is never closed, so the rest of the file can&apos;t be read</source>
        <translation>ein Anführungszeichen wird nie geschlossen, daher ist der Rest der Datei nicht lesbar</translation>
    </message>
    <message>
        <source>a quoted cell goes on after its closing mark. A quotation mark inside a cell must be doubled</source>
        <translation>eine Zelle geht nach dem schließenden Anführungszeichen weiter. Anführungszeichen in einer Zelle müssen verdoppelt werden</translation>
    </message>
    <message>
        <source>it is not UTF-8, and its encoding can&apos;t be detected from so little text. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>die Datei ist nicht in UTF-8, und an so wenig Text lässt sich die Kodierung nicht erkennen. Speichern Sie sie als UTF-8 oder geben Sie die Kodierung an (--encoding)</translation>
    </message>
    <message>
        <source>the file ends before its closing “]”, so it may have been cut short</source>
        <translation>die Datei endet vor der schließenden „]“ und ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>%1. The record seems to run to line %2, so nothing up to there can be read</source>
        <translation>%1. Der Eintrag reicht offenbar bis Zeile %2, daher ist bis dorthin nichts lesbar</translation>
    </message>
    <message>
        <source>Comments and code fences between the records were left out.</source>
        <translation>Kommentare und Codeblock-Markierungen zwischen den Einträgen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>it is an old or password-protected Excel file. Save it as an ordinary .xlsx or as CSV</source>
        <translation>das ist eine alte oder passwortgeschützte Excel-Datei. Speichern Sie sie als normale .xlsx oder als CSV</translation>
    </message>
    <message>
        <source>it is a database. To take data from a study, export it in the native format</source>
        <translation>das ist eine Datenbank. Um Daten aus einer Studie zu übernehmen, exportieren Sie sie im nativen Format</translation>
    </message>
    <message>
        <source>the record at line %1 is larger than the limit of %2 MiB</source>
        <translation>der Eintrag in Zeile %1 überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>it has more than %1 columns</source>
        <translation>die Datei hat mehr als %1 Spalten</translation>
    </message>
    <message>
        <source>The header is on line %1. The lines above it were left out.</source>
        <translation>Die Kopfzeile steht in Zeile %1. Die Zeilen darüber wurden ausgelassen.</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Text that holds the delimiter needs quotation marks</source>
        <translation>die Zeile hat %1 Zellen, die Kopfzeile aber %2. Text, der das Trennzeichen enthält, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>it is not UTF-8, though the rest of the file is</source>
        <translation>nicht in UTF-8, anders als der Rest der Datei</translation>
    </message>
    <message>
        <source>It is not UTF-8, and was read as %1. If its letters look wrong, name the encoding (--encoding).</source>
        <translation>Die Datei ist nicht in UTF-8 und wurde als %1 gelesen. Wenn Zeichen falsch aussehen, geben Sie die Kodierung an (--encoding).</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”</source>
        <translation>es gibt keine Kodierung namens „%1“</translation>
    </message>
    <message>
        <source>it is not all in the encoding %1. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>die Datei ist nicht durchgehend in %1 kodiert. Speichern Sie sie als UTF-8 oder geben Sie die Kodierung an (--encoding)</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1)</source>
        <translation>die Arbeitsmappe ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it as .xlsx or CSV</source>
        <translation>das ist ein ZIP-Archiv, aber keine vollständige .xlsx-Arbeitsmappe. Entpacken Sie es oder speichern Sie es als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>cell %1 holds the error %2</source>
        <translation>Zelle %1 enthält den Fehler %2</translation>
    </message>
    <message>
        <source>it has no sheet “%1”. Its sheets are: %2</source>
        <translation>es gibt kein Blatt „%1“. Die Blätter sind: %2</translation>
    </message>
    <message>
        <source>Read the sheet “%1”, and left out: %2. To read another, name it (--sheet).</source>
        <translation>Gelesen wurde das Blatt „%1“, nicht aber: %2. Um ein anderes zu lesen, geben Sie es an (--sheet).</translation>
    </message>
    <message>
        <source>There is too little room for it in %1.</source>
        <translation>In %1 ist dafür zu wenig Platz.</translation>
    </message>
    <message>
        <source>The index lacks a query.</source>
        <translation>Im Index fehlt eine Anfrage.</translation>
    </message>
    <message>
        <source>Its tables, views or triggers are not SecondTurn&apos;s own.</source>
        <translation>Die Tabellen, Views oder Trigger stammen nicht von SecondTurn.</translation>
    </message>
    <message>
        <source>A row of the table “%1” refers to one that isn&apos;t there.</source>
        <translation>Eine Zeile der Tabelle „%1“ verweist auf eine fehlende Zeile.</translation>
    </message>
    <message>
        <source>A judgment lacks some of its plays.</source>
        <translation>Einem Urteil fehlen einige Durchläufe.</translation>
    </message>
    <message>
        <source>A column that should hold JSON doesn&apos;t.</source>
        <translation>Eine Spalte, die JSON enthalten sollte, enthält keines.</translation>
    </message>
    <message>
        <source>Its labels have changed since it was handed in.</source>
        <translation>Die Labels wurden seit der Abgabe verändert.</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>Die Studie war nicht lesbar. Dies ist daher ihre Sicherung vom %1, ergänzt um alles, was Sie seit dem Öffnen annotiert haben.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 ist jetzt eine andere Studie, und von der zuvor geöffneten gibt es keine Sicherung.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Darin fehlen die Anfragen zu %Ln Label, das deshalb entfällt.</numerusform>
            <numerusform>Darin fehlen die Anfragen zu %Ln Labels, die deshalb entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Ein anderes Programm schreibt gerade in %1. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Der Datenträger mit %1 ist voll.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>Der Datenträger mit %1 ist voll, defekt oder nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 kann nicht geöffnet werden. Prüfen Sie den Ordner und seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>SQLite-Fehler bei %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 ist keine SecondTurn-Studie und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 ist beschädigt: Die Datei enthält den unbekannten Wert „%2“.</translation>
    </message>
    <message>
        <source>An annotator needs a name.</source>
        <translation>Ein Annotator braucht einen Namen.</translation>
    </message>
    <message>
        <source>the annotator “%1” is already in the study as “%2”, not “%3”</source>
        <translation>der Annotator „%1“ ist schon als „%2“ in der Studie, nicht als „%3“</translation>
    </message>
    <message>
        <source>“%1” is a model or a simulated annotator in this study. Choose another name.</source>
        <translation>„%1“ ist in dieser Studie ein Modell oder ein simulierter Annotator. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already an annotator called “%1”.</source>
        <translation>Es gibt schon einen Annotator namens „%1“.</translation>
    </message>
    <message>
        <source>Another import, assignment or merge into %1 is running. Try again when it has finished.</source>
        <translation>In %1 läuft bereits ein Import, eine Zuweisung oder eine Zusammenführung. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>%1 is a pack for %2. Do this in the study that it was made from.</source>
        <translation>%1 ist ein Paket für %2. Tun Sie das in der Studie, aus der es erstellt wurde.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Arten der Mehrdeutigkeit (nach CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Tool-Nutzung (nach NoisyToolBench)</translation>
    </message>
    <message>
        <source>The study is damaged: a row refers to a query, intent or candidate that isn&apos;t there.</source>
        <translation>Die Studie ist beschädigt: Eine Zeile verweist auf eine Anfrage, eine Absicht oder einen Kandidaten, die es nicht gibt.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of SecondTurn. Update to open it. It was left as it is.</source>
        <translation>%1 stammt aus einer neueren Version von SecondTurn. Aktualisieren Sie das Programm, um die Datei zu öffnen. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>Unter %1 gibt es keine Studie.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 oder der Ordner ist schreibgeschützt, sodass sich nichts speichern ließe. Kopieren Sie die Datei an einen beschreibbaren Ort. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 ist eine Studie. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Diese Studie liegt in einem Netzwerk- oder Sync-Ordner und wird daher langsamer, aber sicherer gespeichert. Öffnen Sie sie immer nur auf einem Computer.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 ist beschädigt, daher wird nichts mehr hineingeschrieben.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 wurde in geöffnetem Zustand gelöscht, verschoben oder ersetzt.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 oder der Ordner ist inzwischen schreibgeschützt.</translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Dieses Paket wurde für %1 erstellt und nimmt keine Labels anderer auf.</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>„%1“ ist doppelt genannt.</translation>
    </message>
    <message>
        <source>%1 is excluded, so their labels would not count. Leave them out, or include them again first.</source>
        <translation>%1 ist ausgeschlossen, die Labels würden also nicht zählen. Lassen Sie die Person weg oder nehmen Sie sie zuerst wieder auf.</translation>
    </message>
    <message>
        <source>The study has no queries to assign. Import some first.</source>
        <translation>Die Studie hat keine Anfragen zum Zuweisen. Importieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 ist nichts zugewiesen. Weisen Sie zuerst Aufgaben zu.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%1 für %2 geschrieben. Offene Aufgaben: %3 von %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Ein früheres Paket enthält %Ln dieser offenen Aufgaben. Falls %1 seit der Abgabe weiter annotiert hat, führen Sie das zuerst zusammen und erstellen Sie das Paket neu.</numerusform>
            <numerusform>Ein früheres Paket enthält %Ln dieser offenen Aufgaben. Falls %1 seit der Abgabe weiter annotiert hat, führen Sie das zuerst zusammen und erstellen Sie das Paket neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Live-Antworten brauchen Adresse, Anweisungen und Modell jedes Endpunkts, daher enthält das Paket diese Angaben: %1. Um einen Modellnamen zu verbergen, stellen Sie das Modell unter einem Alias bereit.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Aufgaben erledigt: %1 von %2. Senden Sie diese Datei an die Studienleitung: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 ist eine ganze Studie; abgeben lassen sich nur Pakete.</translation>
    </message>
    <message>
        <source>It is damaged, or was changed by another program. Ask for it to be handed in again.</source>
        <translation>Die Datei ist beschädigt oder wurde von einem anderen Programm verändert. Bitten Sie um eine neue Abgabe.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be merged. %2 Nothing was changed.</source>
        <translation>%1 kann nicht zusammengeführt werden. %2 Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>It can&apos;t be read.</source>
        <translation>Die Datei ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It is a whole study, not a pack. To combine studies, export one in the native format and import that.</source>
        <translation>Das ist eine ganze Studie, kein Paket. Um Studien zu vereinen, exportieren Sie eine im nativen Format und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>It was made from another study.</source>
        <translation>Das Paket stammt aus einer anderen Studie.</translation>
    </message>
    <message>
        <source>It holds labels by someone other than %1.</source>
        <translation>Das Paket enthält Labels von jemand anderem als %1.</translation>
    </message>
    <message numerus="yes">
        <source>It holds labels on %Ln query(s) that the study lacks.</source>
        <translation>
            <numerusform>Das Paket enthält Labels zu %Ln Anfrage, die in der Studie fehlt.</numerusform>
            <numerusform>Das Paket enthält Labels zu %Ln Anfragen, die in der Studie fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The practice round gains %Ln task(s).</source>
        <translation>
            <numerusform>Zur Übungsrunde kommt %Ln Aufgabe hinzu.</numerusform>
            <numerusform>Zur Übungsrunde kommen %Ln Aufgaben hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden checks gain %Ln task(s).</source>
        <translation>
            <numerusform>Zu den verdeckten Kontrollen kommt %Ln Aufgabe hinzu.</numerusform>
            <numerusform>Zu den verdeckten Kontrollen kommen %Ln Aufgaben hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new tasks are handed out the next time you assign.</source>
        <translation>Die nächste Zuweisung verteilt sie.</translation>
    </message>
    <message numerus="yes">
        <source>There is no explanation yet for %Ln task(s).</source>
        <translation>
            <numerusform>Für %Ln Aufgabe gibt es noch keine Erklärung.</numerusform>
            <numerusform>Für %Ln Aufgaben gibt es noch keine Erklärung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practice never counts, so analyses now leave out %Ln judgment(s) that others made on these queries.</source>
        <translation>
            <numerusform>Übungen zählen nie, daher lassen Auswertungen jetzt %Ln Urteil anderer zu diesen Anfragen aus.</numerusform>
            <numerusform>Übungen zählen nie, daher lassen Auswertungen jetzt %Ln Urteile anderer zu diesen Anfragen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has judged no task of the queries that match. Label them first: those labels become the answers.</source>
        <translation>%1 hat keine Aufgabe der passenden Anfragen beurteilt. Annotieren Sie diese zuerst: Die Labels werden zu den Musterlösungen.</translation>
    </message>
    <message>
        <source>The filter matches %L1 queries, and every annotator would get all of them. Narrow the filter.</source>
        <translation>Das wären %L1 Anfragen, und jeder Annotator bekommt sie alle. Grenzen Sie den Filter ein.</translation>
    </message>
    <message>
        <source>The study doesn&apos;t count the judgments of %1, so this decision would change nothing.</source>
        <translation>Die Studie zählt die Urteile von %1 nicht, daher würde diese Entscheidung nichts ändern.</translation>
    </message>
    <message>
        <source>This conflict has changed since it was shown. Look at it again.</source>
        <translation>Dieser Konflikt hat sich seit der Anzeige geändert. Sehen Sie ihn sich noch einmal an.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>As the study says</source>
        <translation>Laut Studie</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Simulated annotators</source>
        <translation>Simulierte Annotatoren</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>Labels von</translation>
    </message>
    <message>
        <source>Ambiguous according to</source>
        <translation>Mehrdeutig laut</translation>
    </message>
    <message>
        <source>Computing… %1%</source>
        <translation>Berechnung… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Writing the report… %1%</source>
        <translation>Bericht wird erstellt… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s). Click any mark to browse those behind it.</source>
        <translation>
            <numerusform>%Ln Anfrage. Ein Klick auf einen Wert zeigt die Anfragen dahinter.</numerusform>
            <numerusform>%Ln Anfragen. Ein Klick auf einen Wert zeigt die Anfragen dahinter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Ihr Name oder ein Pseudonym</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Starten  ↵</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Wer annotiert?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Ihre Labels werden unter diesem Namen gespeichert. Verwenden Sie immer denselben, und einen, den sonst niemand in der Studie nutzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n Bewertung</numerusform>
            <numerusform>%n Bewertungen</numerusform>
        </translation>
    </message>
    <message>
        <source>send</source>
        <translation>senden</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>wie zuletzt antworten</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>meine Antwort ändern</translation>
    </message>
    <message>
        <source>details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Kandidat %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Ihre Antwort auf %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Was würde der Assistent antworten?</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Als dieser Nutzer antworten</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Erneut antworten oder mit Esc beenden</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>Ich kann doch antworten</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>Das wüsste ich nicht</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>doch nicht</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>Endantwort schreiben</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Gestoppt. Das bereits Empfangene wurde verworfen.</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stoppen</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>Adressen prüfen</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>wiederholen</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>Aufzeichnung verwenden</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>Gold-Antwort verwenden</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>ohne Antwort weiter</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Ihre Antwort enthält die Lösung. Würde dieser Nutzer sie kennen?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Kämen Sie so wohl ans Ziel?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>Sind Sie ans Ziel gekommen?</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>%1 auf Platz %2 setzen</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>als Erstes</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>geteilter Platz %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Details zu %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Rückfrage bewerten</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>nacheinander je 1 (schlecht) bis 5 (sehr gut) tippen</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Was ging schief?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>Welche Art von Antwort ist das?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Das ändert, ob der Kandidat nachfragt; Sie spielen ihn daher noch einmal.</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Antwort senden oder weiter zum nächsten Schritt</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Antwortfeld verlassen oder einen Schritt zurück</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Tags; beim Ordnen die Karten, die beste zuerst (mit Umschalt: Gleichstand)</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Wörter wählen und mit der Leertaste markieren; später eine Karte wählen</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Leertaste</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Jede Schaltfläche erreichen und auslösen</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Ändern können Sie sie unter Bearbeiten ▸ Tastenkürzel.</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Richtlinien und Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → blättert, Esc schließt</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>das bin ich</translation>
    </message>
    <message>
        <source>change</source>
        <translation>ändern</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Was dieser Nutzer will</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Sie haben… und wollen…</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Nutzer %1 von %2 für diese Anfrage.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Zu dieser Anfrage gibt es keinen Nutzer. Erfinden Sie einen: Was will er wirklich?</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Sie sind dieser Nutzer. Der Assistent sieht das nicht.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Von einem Modell verfasst.</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>Eine gute Antwort nennt: %1</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>Der Nutzer fragte</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Tools des Assistenten</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Zuvor im Gespräch</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Mehr von %n früheren Nachricht zeigen</numerusform>
            <numerusform>Mehr von %n früheren Nachrichten zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Tags korrigieren</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Klicken oder ziehen Sie in der Anfrage, oder wählen Sie Wörter mit ← und → (Umschalt erweitert) und drücken Sie die Leertaste. Ein zweites Mal hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>Wie mehrdeutig ist sie?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>Woran liegt das?</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>alles Zutreffende</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>An welchen Wörtern?</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Eine Notiz für die Forschenden, gespeichert mit dieser Aufgabe. Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Überspringen oder melden</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Überspringen  ↵</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Grund wählen oder selbst eingeben</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Melden und weiter  (Strg+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Meldung entfernen</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Melden markiert sie für die Forschenden; Sie bearbeiten sie trotzdem zu Ende.</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Frühere Aufgaben</translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Überarbeiten</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Ihre Rolle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Sie haben noch keine Aufgabe abgeschlossen.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>Die neuesten stehen oben.</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Weiter  ↵</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Absenden</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Zum Nutzer</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Zu den Antworten</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Buchstaben der Karten drücken, die beste zuerst. Mit Umschalt: gleichauf mit der vorigen.</translation>
    </message>
    <message>
        <source>back</source>
        <translation>zurück</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>rückgängig</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>Notiz ✓</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>gemeldet ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>überspringen/melden</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>roh ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>roh</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Zeit für diese Aufgabe, ohne Pausen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>frühere Aufgaben</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Gesperrt: Sie haben gesehen, was der Nutzer will</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Sie sehen nur, was der Assistent sah. Könnte er ohne Rückfrage gut antworten? Wählen Sie unten und drücken Sie Enter.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>So werden Antworten üblicherweise annotiert: auf den ersten Blick. Welche wirkt am hilfreichsten?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Dieselben Worte, aber nun von einem Nutzer, der etwas anderes will. Wer rät, kann es nur einem recht machen.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Jetzt sind Sie der Nutzer. Beantworten Sie jede Rückfrage und beurteilen Sie das gezeigte Ende. Ein aufgezeichnetes Ende bezieht sich auf die darunter zitierte Antwort, nicht auf Ihre.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>Ihr Sieger hat gewechselt. Genau darum geht es: Ein mit Ihrem ersten Eindruck trainiertes Modell hätte das Falsche gelernt. „Auswerten“ zeigt, was solche Labels zusammen ergeben.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Ordnen Sie noch einmal: Jetzt wissen Sie, wie jedes Gespräch ausging.</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Aufgezeichnet zu einer anderen Nutzerantwort als Ihrer</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Aufgezeichnet zur Nutzerantwort „%1“</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Die Gold-Antwort des Datensatzes: das Beste, was Nachfragen bringen könnte. Hätte Ihre Antwort hierher geführt?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Von Ihnen verfasst</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Es gibt keine Endantwort; als Ergebnis gilt daher, was Sie erwarten würden</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>Fragt nicht nach; dies ist also die Endantwort</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Sie konnten das nicht beantworten; als Ergebnis gilt daher, was Sie erwarten würden</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>früher</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Zur Warteschlange</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Anfragen importieren…</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Sie haben diese Aufgabe geändert, aber nicht abgesendet. Wenn Sie sie verlassen, gelten Ihre früheren Labels.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Nicht gespeichert: %1 Ihre Arbeit ist noch da. Versuchen Sie es erneut oder speichern Sie woanders.</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Sie haben diese Aufgabe übersprungen. Senden Sie sie ab, um sie doch zu annotieren.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Sie überarbeiten eine frühere Aufgabe. Änderungen zählen erst nach dem Absenden.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Übung: Diese Aufgabe zählt nicht. Danach sehen Sie die Lösung der Studienleitung.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Die nächste Aufgabe lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Noch nichts zu annotieren</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Alles erledigt. Vielen Dank!</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Importieren Sie eine Datei mit Anfragen oder ziehen Sie eine in dieses Fenster.</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Alle Labels sind gespeichert. Frühere Aufgaben können Sie weiterhin überarbeiten.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Suche… %1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln query(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Anfrage</numerusform>
            <numerusform>%L1 von %Ln Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Export %L1 Selected…</source>
        <translation>Auswahl (%L1) exportieren…</translation>
    </message>
    <message>
        <source>Export These %L1…</source>
        <translation>Diese %L1 exportieren…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Up to %1 queries can be copied at a time. Export them instead.</source>
        <translation>Es lassen sich höchstens %1 Anfragen auf einmal kopieren. Exportieren Sie sie stattdessen.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln query(s)</source>
        <translation>
            <numerusform>%Ln Anfrage kopiert</numerusform>
            <numerusform>%Ln Anfragen kopiert</numerusform>
        </translation>
    </message>
    <message>
        <source>The query and its labels</source>
        <translation>Die Anfrage und ihre Labels</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>%1, in the table</source>
        <translation>%1, in der Tabelle</translation>
    </message>
    <message>
        <source>Your note on this query</source>
        <translation>Ihre Notiz zu dieser Anfrage</translation>
    </message>
    <message>
        <source>The note is not saved yet. %1</source>
        <translation>Die Notiz ist noch nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Mit Stern</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Stern</translation>
    </message>
    <message>
        <source>Narrow the filter</source>
        <translation>Filter eingrenzen</translation>
    </message>
    <message>
        <source>Show All Queries</source>
        <translation>Alle Anfragen zeigen</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>Alle %L1</translation>
    </message>
    <message>
        <source>%L1 count towards it</source>
        <translation>Trifft zu: %L1</translation>
    </message>
    <message>
        <source>%L1 don&apos;t</source>
        <translation>Trifft nicht zu: %L1</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Saved Filters</source>
        <translation>Meine Filter</translation>
    </message>
    <message>
        <source>Save This Filter…</source>
        <translation>Filter speichern…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>A saved filter keeps only its text, not what you chose in the chart. To keep exactly these queries, select and star them.</source>
        <translation>Ein Filter ist nur sein Text, ohne Ihre Auswahl im Diagramm. Um genau diese Anfragen zu behalten, wählen Sie sie aus und geben Sie ihnen einen Stern.</translation>
    </message>
    <message>
        <source>Save the Text</source>
        <translation>Text speichern</translation>
    </message>
    <message>
        <source>Save This Filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>There is already a filter called “%1”.</source>
        <translation>Es gibt schon einen Filter namens „%1“.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>save</source>
        <translation>speichern</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>PNG Picture…</source>
        <translation>PNG-Bild…</translation>
    </message>
    <message>
        <source>SVG Drawing…</source>
        <translation>SVG-Grafik…</translation>
    </message>
    <message>
        <source>PDF Drawing…</source>
        <translation>PDF-Grafik…</translation>
    </message>
    <message>
        <source>CSV Table…</source>
        <translation>CSV-Tabelle…</translation>
    </message>
    <message numerus="yes">
        <source>Click to browse its %Ln query(s).</source>
        <translation>
            <numerusform>Klicken, um %Ln Anfrage dazu anzusehen.</numerusform>
            <numerusform>Klicken, um %Ln Anfragen dazu anzusehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>Das Double-Turn-Verfahren für Präferenzlabels stammt von Zhang, Knox und Choi (ICLR 2025). Die Standardtaxonomie folgt CLAMBER (Zhang, Qin et al. 2024), die für Tools NoisyToolBench (Wang et al. 2024).</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn ist freie Software unter der GNU General Public License, Version 3 oder später, ohne jede Gewährleistung. Es baut auf diesen Bibliotheken auf:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>gemeinfrei</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>Über SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>&amp;Neue Studie aus Datei…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Abgeben…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Anno&amp;tator wechseln…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>Studie s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>Anfragen &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>Ü&amp;ber SecondTurn</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Wie zuletzt antworten</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Das wüsste ich nicht</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Meine Antwort ändern</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Endantwort schreiben</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Live-Antwort stoppen oder wiederholen</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Ohne Live-Antwort weiter</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Mängel, Art und Bewertungen…</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Eigene Absicht ändern</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Vorherige Karte</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Überspringen oder melden…</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Frühere Aufgabe</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Spätere Aufgabe</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Alle früheren Aufgaben…</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Teils</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Hier geht nur eine einzelne Taste, ohne Strg oder Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Dieses Kürzel gilt auch beim Tippen und braucht daher Strg, Alt oder eine Funktionstaste.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 hat hier eine feste Bedeutung.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Drücken Sie die neue Taste für „%1“, oder Esc, um die alte zu behalten.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Standard wiederherstellen</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>Die Taste eines Tags gehört zur Studie, unter Studie ▸ Taxonomie. Enter, Esc, die Pfeile und die Buchstaben der Karten sind fest.</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Diese Studie enthält eine ungewöhnlich geschriebene Adresse. Geben Sie sie unter Studie ▸ Modelle neu ein.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Diese Studie würde ihre Anfragen und die von Ihnen eingegebenen Antworten hierhin senden:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Geben Sie nur Adressen frei, denen Sie vertrauen.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation>Max. Antwortlänge</translation>
    </message>
    <message>
        <source>Seconds of silence, at most</source>
        <translation>Sekunden ohne Antwort, höchstens</translation>
    </message>
    <message>
        <source>Saved in the system&apos;s keychain</source>
        <translation>Im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>None. A key typed here goes to the system&apos;s keychain</source>
        <translation>Keiner. Eine Eingabe kommt in den Schlüsselbund</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Aus %1 übernommen</translation>
    </message>
    <message>
        <source>The limit&apos;s name</source>
        <translation>Name des Limits</translation>
    </message>
    <message>
        <source>Optional. This text is sent before every dialogue that this endpoint continues.</source>
        <translation>Optional. Steht vor jedem Dialog, den dieser Endpunkt fortsetzt.</translation>
    </message>
    <message>
        <source>List Models</source>
        <translation>Modelle abrufen</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>tokens, sent as</source>
        <translation>Tokens, gesendet als</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>seconds of silence</source>
        <translation>Sekunden ohne Antwort</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>System-Prompt</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird abgefragt…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>Der Server nennt %n Modell.</numerusform>
            <numerusform>Der Server nennt %n Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works: the model answered.</source>
        <translation>Es funktioniert: Das Modell hat geantwortet.</translation>
    </message>
    <message>
        <source>Choose a model. List Models shows what the server has.</source>
        <translation>Wählen Sie ein Modell. „Modelle abrufen“ zeigt, was der Server anbietet.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation>Parallele Aufrufe</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>How the last job went</source>
        <translation>Verlauf des letzten Jobs</translation>
    </message>
    <message>
        <source>Batch jobs</source>
        <translation>Batch-Jobs</translation>
    </message>
    <message>
        <source>Write a candidate for each query</source>
        <translation>Je Anfrage einen Kandidaten schreiben</translation>
    </message>
    <message>
        <source>Propose intents where there are none</source>
        <translation>Fehlende Absichten vorschlagen</translation>
    </message>
    <message>
        <source>Sample answers, to order the queue</source>
        <translation>Probeantworten für die Reihenfolge erzeugen</translation>
    </message>
    <message>
        <source>Simulate the user</source>
        <translation>Nutzer simulieren</translation>
    </message>
    <message>
        <source>Judge by the gold answers</source>
        <translation>Nach Gold-Antworten beurteilen</translation>
    </message>
    <message>
        <source>Judge by a model</source>
        <translation>Durch ein Modell beurteilen</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Copy to Edit…</source>
        <translation>Kopie anlegen…</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Open a Strategy</source>
        <translation>Strategie öffnen</translation>
    </message>
    <message>
        <source>Strategies (*.json)</source>
        <translation>Strategien (*.json)</translation>
    </message>
    <message>
        <source>Save a Copy of the Strategy</source>
        <translation>Kopie der Strategie speichern</translation>
    </message>
    <message>
        <source>This job needs an endpoint. Add one first.</source>
        <translation>Dieser Job braucht einen Endpunkt. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>Any OpenAI-compatible server: llama.cpp, Ollama, vLLM or a hosted one. Nothing is contacted until you add or approve one.</source>
        <translation>Jeder OpenAI-kompatible Server: llama.cpp, Ollama, vLLM oder ein gehosteter. Es wird keine Verbindung aufgebaut, bevor Sie einen hinzufügen oder freigeben.</translation>
    </message>
    <message>
        <source>Who answers the annotator&apos;s reply</source>
        <translation>Wer dem Annotator antwortet</translation>
    </message>
    <message>
        <source>Remove %1? The answers that it has given are kept.</source>
        <translation>%1 entfernen? Die bisherigen Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Nothing more will be sent to %1 from any study, and its saved key will be forgotten.</source>
        <translation>An %1 wird aus keiner Studie mehr etwas gesendet, und der gespeicherte Schlüssel wird gelöscht.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>%1 (not approved)</source>
        <translation>%1 (nicht freigegeben)</translation>
    </message>
    <message>
        <source>Withdraw Approval</source>
        <translation>Freigabe widerrufen</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Every system</source>
        <translation>Alle Systeme</translation>
    </message>
    <message>
        <source>As for every system</source>
        <translation>Wie für alle Systeme</translation>
    </message>
    <message>
        <source>No model: recorded answers</source>
        <translation>Kein Modell: Aufzeichnungen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Label as This Person</source>
        <translation>Als diese Person annotieren</translation>
    </message>
    <message>
        <source>Add a Person…</source>
        <translation>Neue Person…</translation>
    </message>
    <message>
        <source>Assign Tasks…</source>
        <translation>Aufgaben zuweisen…</translation>
    </message>
    <message>
        <source>Whose judgments count in charts and training sets:</source>
        <translation>Wessen Urteile in Diagrammen und Trainingsdaten zählen:</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>simulated annotators</source>
        <translation>simulierte Annotatoren</translation>
    </message>
    <message>
        <source>Minutes on task</source>
        <translation>Arbeitsminuten</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name. Their labels go with them.</source>
        <translation>Neuer Name. Die Labels werden übernommen.</translation>
    </message>
    <message>
        <source>Write in Markdown</source>
        <translation>In Markdown schreiben</translation>
    </message>
    <message>
        <source>What annotators see</source>
        <translation>Was Annotatoren sehen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Ask for a first impression</source>
        <translation>Ersten Eindruck abfragen</translation>
    </message>
    <message>
        <source>A ranking made before the intent is shown. It is the single-turn label, kept for comparison.</source>
        <translation>Eine Rangfolge, bevor die Absicht gezeigt wird. Sie dient als Single-Turn-Label zum Vergleich.</translation>
    </message>
    <message>
        <source>Show the gold answer where no final answer was recorded</source>
        <translation>Gold-Antwort zeigen, wo keine Endantwort vorliegt</translation>
    </message>
    <message>
        <source>The gold answer is the best case, so it makes questions look better. It is always marked as gold.</source>
        <translation>Sie ist das Beste, was Nachfragen erreichen könnte, und begünstigt daher Rückfragen. Sie ist immer als Gold gekennzeichnet.</translation>
    </message>
    <message>
        <source>Let annotators write a missing final answer</source>
        <translation>Annotatoren dürfen fehlende Endantworten schreiben</translation>
    </message>
    <message>
        <source>The answer is stored as the annotator&apos;s.</source>
        <translation>Die Antwort wird als von ihnen verfasst gespeichert.</translation>
    </message>
    <message>
        <source>Serve first the queries whose sampled answers differ most</source>
        <translation>Anfragen mit stark streuenden Probeantworten zuerst</translation>
    </message>
    <message>
        <source>This takes effect once you have sampled answers under Models.</source>
        <translation>Wirkt, sobald unter „Modelle“ Probeantworten erzeugt wurden.</translation>
    </message>
    <message>
        <source>Explain each step</source>
        <translation>Jeden Schritt erklären</translation>
    </message>
    <message>
        <source>A line above the task, for people who are new to the protocol.</source>
        <translation>Eine Zeile über der Aufgabe, für alle, die das Protokoll noch nicht kennen.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>intents per query, at most</source>
        <translation>Absichten je Anfrage, höchstens</translation>
    </message>
    <message>
        <source>The highest weights are played, one task per intent.</source>
        <translation>Gespielt werden die gewichtigsten. Jede ergibt eine Aufgabe.</translation>
    </message>
    <message>
        <source>candidates per task, at most</source>
        <translation>Kandidaten je Aufgabe, höchstens</translation>
    </message>
    <message>
        <source>Extra candidates go into further rounds of tasks. A set that already has a label stays as it is.</source>
        <translation>Weitere ergeben zusätzliche Aufgabenrunden. Eine Gruppe, die schon ein Label hat, bleibt unverändert.</translation>
    </message>
    <message>
        <source>replies to a live or simulated assistant, at most</source>
        <translation>Antworten an den Assistenten (live/simuliert), höchstens</translation>
    </message>
    <message>
        <source>A further question continues the dialogue, up to this limit.</source>
        <translation>Eine weitere Rückfrage setzt den Dialog fort, bis zu dieser Grenze.</translation>
    </message>
    <message>
        <source>seconds without input count as idle</source>
        <translation>Sekunden ohne Eingabe gelten als Pause</translation>
    </message>
    <message>
        <source>Such a pause is left out of the time on task.</source>
        <translation>Eine solche Pause zählt nicht zur Bearbeitungszeit.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The seed decides how candidates are sampled and cards are ordered.</source>
        <translation>Er bestimmt die Stichproben der Kandidaten und die Reihenfolge der Karten.</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>What annotators are asked</source>
        <translation>Frage an die Annotatoren</translation>
    </message>
    <message>
        <source>Add a Criterion…</source>
        <translation>Neues Kriterium…</translation>
    </message>
    <message>
        <source>Annotators may rate each question from 1 to 5 on these. Double-click to edit. Untick one to retire it; its ratings are kept.</source>
        <translation>Danach können Annotatoren jede Rückfrage von 1 bis 5 bewerten. Zum Bearbeiten doppelklicken. Ohne Häkchen ist ein Kriterium stillgelegt; seine Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Add a Criterion</source>
        <translation>Neues Kriterium</translation>
    </message>
    <message>
        <source>A criterion needs a name.</source>
        <translation>Ein Kriterium braucht einen Namen.</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomie</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Changes are saved as you make them</source>
        <translation>Änderungen werden sofort gespeichert</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Add a Preset</source>
        <translation>Aus Vorlage</translation>
    </message>
    <message>
        <source>Add a Tag…</source>
        <translation>Neues Tag…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add a Tag</source>
        <translation>Neues Tag</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (stillgelegt)</translation>
    </message>
    <message>
        <source>Labels and exports know this tag as “%1”. Renaming, moving or retiring it changes no label.</source>
        <translation>In Labels und Exporten heißt dieses Tag „%1“. Umbenennen, Verschieben oder Stilllegen ändert kein Label.</translation>
    </message>
    <message>
        <source>(the top level)</source>
        <translation>(oberste Ebene)</translation>
    </message>
    <message>
        <source>Retired: no longer offered to annotators</source>
        <translation>Stillgelegt: wird nicht mehr angeboten</translation>
    </message>
    <message>
        <source>Assign Tasks</source>
        <translation>Aufgaben zuweisen</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>More names, with commas</source>
        <translation>Weitere Namen, mit Kommas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Workload, in tasks</source>
        <translation>Auslastung in Aufgaben</translation>
    </message>
    <message>
        <source>labels for each task</source>
        <translation>Labels je Aufgabe</translation>
    </message>
    <message>
        <source>% of the tasks get that many; the others get one</source>
        <translation>% der Aufgaben erhalten so viele, der Rest eines</translation>
    </message>
    <message>
        <source>Assigning…</source>
        <translation>Wird zugewiesen…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>The other versions stay in the file, but no longer count.</source>
        <translation>Die anderen Versionen bleiben in der Datei, zählen aber nicht mehr.</translation>
    </message>
    <message>
        <source>There are no conflicts. A conflict arises when someone labels or revises the same task in two files.</source>
        <translation>Es gibt keine Konflikte. Einer entsteht, wenn jemand dieselbe Aufgabe in zwei Dateien annotiert oder überarbeitet.</translation>
    </message>
    <message>
        <source>Keep Version %1</source>
        <translation>Version %1 behalten</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Start from annotator</source>
        <translation>Ausgehen von Annotator</translation>
    </message>
    <message>
        <source>In the list, press an annotator&apos;s number to start from their judgment, and Enter to decide.</source>
        <translation>In der Liste übernimmt eine Ziffer das Urteil dieses Annotators, Enter entscheidet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe</numerusform>
            <numerusform>%Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Decisions are saved under your name. Enter it here:</source>
        <translation>Entscheidungen werden unter Ihrem Namen gespeichert:</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Decided ones too</source>
        <translation>Auch entschiedene</translation>
    </message>
    <message>
        <source>Decide  ↵</source>
        <translation>Entscheiden  ↵</translation>
    </message>
    <message>
        <source>Practice and checks</source>
        <translation>Übung und Kontrollen</translation>
    </message>
    <message>
        <source>Make the Query Ordinary</source>
        <translation>Als normale Anfrage</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Dient als</translation>
    </message>
    <message>
        <source>Label a few clear-cut queries yourself, star them under Browse, and add them here. Annotators get practice tasks first, and then see your answer and your note. Checks are hidden among their other tasks, and scored when you merge.</source>
        <translation>Annotieren Sie selbst einige klare Fälle, geben Sie ihnen unter „Durchsuchen“ einen Stern und fügen Sie sie hier hinzu. Annotatoren erhalten zuerst die Übungen und sehen danach Ihre Lösung und Ihre Notiz. Kontrollen werden verdeckt unter die übrigen Aufgaben gemischt und beim Zusammenführen ausgewertet.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Annotators read this once they have done the task.</source>
        <translation>Das lesen Annotatoren, nachdem sie die Aufgabe erledigt haben.</translation>
    </message>
    <message>
        <source>Add Known Answers</source>
        <translation>Musterlösungen hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>The labels of</source>
        <translation>Labels von</translation>
    </message>
    <message>
        <source>On the queries</source>
        <translation>Zu den Anfragen</translation>
    </message>
    <message>
        <source>The chosen annotator&apos;s labels become the answers, and their notes become the explanations. Labels on practice queries don&apos;t count.</source>
        <translation>Die Labels einer Person werden zu Musterlösungen, ihre Notizen zu Erklärungen. Labels zu Übungsanfragen zählen nie.</translation>
    </message>
    <message>
        <source>Nobody has labelled anything yet. Label a few queries first.</source>
        <translation>Noch hat niemand etwas annotiert. Annotieren Sie zuerst einige Anfragen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>Erklären…</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts Auffälliges.</translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Pakete erstellen</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln Aufgabe noch ohne Paket</numerusform>
            <numerusform>%1: %Ln Aufgaben noch ohne Paket</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Ein Paket ist eine Datei mit den Aufgaben eines Annotators und enthält nichts, was die Verblindung aufheben würde. Senden Sie jeder Person nur ihr eigenes.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Pakete werden geprüft…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Pakete zusammenführen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Das kommt hinzu. In der Studie wird nichts ersetzt oder gelöscht.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengeführt…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln Label zusammengeführt: Urteile und Erstsichtungen.</numerusform>
            <numerusform>%Ln Labels zusammengeführt: Urteile und Erstsichtungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Eine Aufgabe oder eine Änderung daran zählt erst, wenn Sie sie abgesendet haben.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Sie können hier weiter annotieren und beliebig oft erneut abgeben.</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Begründung (optional)</translation>
    </message>
    <message>
        <source>Outcome of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Platz von %1</translation>
    </message>
    <message>
        <source>Outcome?</source>
        <translation>Ergebnis?</translation>
    </message>
    <message>
        <source>Place?</source>
        <translation>Platz?</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Make Packs…</source>
        <translation>Pakete erstellen…</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>Merge Packs…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Studien (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Assigned. People who label in this file get their tasks at once. For the others, make packs.</source>
        <translation>Zugewiesen. Wer in dieser Datei annotiert, erhält die Aufgaben sofort. Für die anderen erstellen Sie Pakete.</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Tool-Ergebnis</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Ruft ein Tool auf</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Teil %L1 von %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>All queries</source>
        <translation>Alle Anfragen</translation>
    </message>
    <message>
        <source>One pair per judgment</source>
        <translation>Ein Paar je Urteil</translation>
    </message>
    <message>
        <source>Whole two-turn branches</source>
        <translation>Ganze Verläufe mit zwei Runden</translation>
    </message>
    <message>
        <source>Let “all are bad” rankings vote</source>
        <translation>„Alle schlecht“ mitzählen</translation>
    </message>
    <message>
        <source>None; or 80/10/10</source>
        <translation>Keine; oder 80/10/10</translation>
    </message>
    <message>
        <source>Pseudonyms for annotators</source>
        <translation>Pseudonyme für Annotatoren</translation>
    </message>
    <message>
        <source>Write a dataset card beside it</source>
        <translation>Datensatzkarte beilegen</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln query(s) chosen in Browse</source>
        <translation>
            <numerusform>%Ln unter „Durchsuchen“ gewählte Anfrage</numerusform>
            <numerusform>%Ln unter „Durchsuchen“ gewählte Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Train/validation/test</source>
        <translation>Training/Validierung/Test</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Annotators, at least</source>
        <translation>Annotatoren, mind.</translation>
    </message>
    <message>
        <source>Margin, at least</source>
        <translation>Abstand, mind.</translation>
    </message>
    <message>
        <source>Share of intents played, over</source>
        <translation>Anteil gespielter Absichten über</translation>
    </message>
    <message>
        <source>Final answers</source>
        <translation>Endantworten</translation>
    </message>
    <message>
        <source>Tick at least one source of final answers.</source>
        <translation>Wählen Sie mindestens eine Quelle für Endantworten.</translation>
    </message>
    <message numerus="yes">
        <source>%n intent(s)</source>
        <translation>
            <numerusform>%n Absicht</numerusform>
            <numerusform>%n Absichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candidate(s)</source>
        <translation>
            <numerusform>%n Kandidat</numerusform>
            <numerusform>%n Kandidaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n Urteil</numerusform>
            <numerusform>%n Urteile</numerusform>
        </translation>
    </message>
    <message>
        <source>Context: %1</source>
        <translation>Kontext: %1</translation>
    </message>
    <message>
        <source>Intent: %1</source>
        <translation>Absicht: %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Load a Mapping…</source>
        <translation>Zuordnung laden…</translation>
    </message>
    <message>
        <source>Save the Mapping…</source>
        <translation>Zuordnung speichern…</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Inhalt der Spalten</translation>
    </message>
    <message>
        <source>The first queries</source>
        <translation>Die ersten Anfragen</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Its labels are by</source>
        <translation>Labels von</translation>
    </message>
    <message numerus="yes">
        <source>The same choices apply to %n more file(s), not shown here.</source>
        <translation>
            <numerusform>Dieselbe Auswahl gilt für %n weitere Datei, die hier nicht gezeigt wird.</numerusform>
            <numerusform>Dieselbe Auswahl gilt für %n weitere Dateien, die hier nicht gezeigt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is read as a table. Correct any column that was guessed wrong.</source>
        <translation>%1 wird als Tabelle gelesen. Korrigieren Sie falsch erkannte Spalten.</translation>
    </message>
    <message>
        <source>%1 is in the format “%2”.</source>
        <translation>%1 hat das Format „%2“.</translation>
    </message>
    <message>
        <source>Load a Mapping</source>
        <translation>Zuordnung laden</translation>
    </message>
    <message>
        <source>Mappings (*.json)</source>
        <translation>Zuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Save the Mapping</source>
        <translation>Zuordnung speichern</translation>
    </message>
    <message>
        <source>Import the Good Records</source>
        <translation>Gültige Einträge importieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>An import or export is still running. Let it finish, or cancel it.</source>
        <translation>Ein Import oder Export läuft noch. Warten Sie ihn ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n file(s)…</source>
        <translation>
            <numerusform>%n Datei wird importiert…</numerusform>
            <numerusform>%n Dateien werden importiert…</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Files to Import</source>
        <translation>Dateien zum Importieren wählen</translation>
    </message>
    <message>
        <source>Save the New Study As</source>
        <translation>Neue Studie speichern unter</translation>
    </message>
    <message>
        <source>%1 already exists. To add to a study, open it and import there.</source>
        <translation>%1 existiert bereits. Um eine Studie zu ergänzen, öffnen Sie sie und importieren Sie dort.</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Filter: words, tag:when, system:…</source>
        <translation>Filter: Wörter, tag:when, system:…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Wiederherstellen als…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Eine Studie wird beim Öffnen gesichert und, solange sie sich ändert, jede Viertelstunde. Das Wiederherstellen legt eine neue Datei an und ersetzt nichts.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Woanders speichern</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>Auf&amp;gabe</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Etwas läuft noch oder ist nicht gespeichert. Die Änderung gilt daher ab dem nächsten Start von SecondTurn.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Ein Import oder Export läuft noch. Bei einem Abbruch wird nichts geändert.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Ein Batch-Job läuft noch. Das Erledigte ist gespeichert, und er lässt sich später fortsetzen.</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>Die aktuelle Aufgabe oder Notiz konnte nicht gespeichert werden. Alles zuvor Abgesendete ist sicher.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>Das Fenster öffnet nur eine Studie auf einmal. Um Pakete zusammenzuführen, ziehen Sie sie auf die Seite „Team“.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Dies ist eine abgegebene Kopie. Öffnen Sie zum Weiterarbeiten das Paket, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>No automatic backup was made. %1</source>
        <translation>Es wurde keine automatische Sicherung erstellt. %1</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Hier lässt sich nichts speichern. %1</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Annotator wechseln</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Eine Aufgabe zeigt die Idee in einer Minute. Die Texte stammen von einem Modell, die Labels sind simuliert.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Neue Studie aus Datei…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Importieren Sie Anfragen und Antwortkandidaten. Sie können auch eine Datei in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Studie öffnen…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Eine Studie ist eine einzige Datei mit den Daten und allen Labels.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>Auf den ersten Blick schlägt selbstsicheres Raten eine gute Rückfrage. Hier spielen Sie den Nutzer: Sie beantworten die Rückfrage, sehen, wie das Gespräch ausgeht, und bilden erst dann die Rangfolge.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Also take text that no model gave as a response, such as a dataset&apos;s own questions.</source>
        <translation>Auch Text übernehmen, den kein Modell als Antwort gegeben hat, etwa die eigenen Fragen eines Datensatzes.</translation>
    </message>
    <message>
        <source>Take the labels of these flagged annotators in this export.</source>
        <translation>Die Labels dieser auffälligen Annotatoren in diesen Export übernehmen.</translation>
    </message>
    <message>
        <source>What the codes in a winner column mean, as in 0=first,1=second. A code can also mean tie, both-bad or blank.</source>
        <translation>Was die Codes in einer Siegerspalte bedeuten, etwa 0=first,1=second. Ein Code kann auch tie, both-bad oder blank bedeuten.</translation>
    </message>
    <message>
        <source>The longest answer, with any reasoning. By default 1024, and more for a model that reasons.</source>
        <translation>Die maximale Antwortlänge samt Nachdenken. Standard ist 1024, bei einem Modell, das nachdenkt, mehr.</translation>
    </message>
    <message>
        <source>Which name to try first for the token limit: max_tokens or max_completion_tokens.</source>
        <translation>Was zuerst versucht wird: max_tokens oder max_completion_tokens.</translation>
    </message>
    <message>
        <source>Ask for each answer whole, and not as a stream.</source>
        <translation>Jede Antwort am Stück anfordern, nicht als Stream.</translation>
    </message>
    <message>
        <source>The key in %1 is not sent, since %2 names another address.</source>
        <translation>Der Schlüssel in %1 wird nicht gesendet, da %2 eine andere Adresse nennt.</translation>
    </message>
    <message>
        <source>Group the systems&apos; measures by dataset, or by a field of the queries&apos; meta (meta.KEY), as well as by tag.</source>
        <translation>Die Kennzahlen der Systeme außer nach Tag auch nach Datensatz (dataset) oder nach einem Metadatenfeld der Anfragen (meta.KEY) gruppieren.</translation>
    </message>
    <message>
        <source>The flags of %1 are to be reviewed again.</source>
        <translation>Die Auffälligkeiten von %1 sind erneut zu prüfen.</translation>
    </message>
    <message>
        <source>The work of %1 raises no flag, so there is nothing to accept.</source>
        <translation>Die Arbeit von %1 ist unauffällig, daher gibt es nichts zu akzeptieren.</translation>
    </message>
    <message>
        <source>Training sets now take the labels of %1, in spite of the flags.</source>
        <translation>Die Labels von %1 gehen jetzt trotz der Auffälligkeiten in die Trainingsdaten ein.</translation>
    </message>
    <message>
        <source>Keep a flagged annotator&apos;s labels in training sets, after looking at their work.</source>
        <translation>Die Labels eines auffälligen Annotators nach Prüfung seiner Arbeit in den Trainingsdaten behalten.</translation>
    </message>
    <message>
        <source>Take the acceptance back.</source>
        <translation>Das Akzeptieren zurücknehmen.</translation>
    </message>
    <message>
        <source>Usage: secondturn [STUDY] [--annotator NAME] [--lead]   open the window</source>
        <translation>Aufruf: secondturn [STUDY] [--annotator NAME] [--lead]   öffnet das Fenster</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>Der Schlüssel wurde nicht gesendet, da http:// ihn unverschlüsselt über das Netz tragen würde. Wenn der Server ihn braucht, verwenden Sie eine Adresse mit https:// oder einen Tunnel zu localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Es wurde nichts gesendet, da der Schlüsselbund des Systems gesperrt ist oder den Schlüssel nicht mehr enthält. Entsperren Sie ihn und versuchen Sie es erneut, oder geben Sie den Schlüssel unter Studie ▸ Modelle neu ein.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>Der Server lehnt selbst den einfachsten Aufruf ab. Prüfen Sie den Schlüssel, das Guthaben des Kontos und den Namen des Modells.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>Der Server hat diesen Aufruf untersagt. Vielleicht hat sein Filter den Text beanstandet, oder dem Schlüssel fehlt eine Berechtigung.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>Die Ratenbegrenzung des Servers gilt auch nach dem Warten noch. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>Der Server hat einen Teil des Dialogs verworfen, damit er in den Kontext passt; die Antwort wurde daher nicht behalten. Geben Sie dem Modell einen längeren Kontext.</translation>
    </message>
    <message>
        <source>The token limit is sent as %1.</source>
        <translation>Das Token-Limit wird als %1 gesendet.</translation>
    </message>
    <message>
        <source>The token limit is raised by %L1, to leave room for reasoning.</source>
        <translation>Das Token-Limit wird um %L1 erhöht, damit Platz zum Nachdenken bleibt.</translation>
    </message>
    <message>
        <source>The server refuses the temperature, so none is sent and the model uses its own.</source>
        <translation>Der Server lehnt die Temperatur ab, daher wird keine gesendet und das Modell verwendet seine eigene.</translation>
    </message>
    <message>
        <source>The server refuses to stream, so each answer arrives whole.</source>
        <translation>Der Server lehnt Streaming ab, daher kommt jede Antwort am Stück.</translation>
    </message>
    <message>
        <source>The server refuses stream_options, so tokens may go uncounted.</source>
        <translation>Der Server lehnt stream_options ab, daher werden Tokens eventuell nicht gezählt.</translation>
    </message>
    <message>
        <source>The server refuses response_format, so only the prompt describes an answer&apos;s form.</source>
        <translation>Der Server lehnt response_format ab, daher beschreibt nur der Prompt die Form einer Antwort.</translation>
    </message>
    <message>
        <source>Judged at the model&apos;s own temperature, since the server refuses a temperature of 0.</source>
        <translation>Mit der eigenen Temperatur des Modells beurteilt, da der Server die Temperatur 0 ablehnt.</translation>
    </message>
    <message>
        <source>All are based on the queries of %1.</source>
        <translation>Alle beruhen auf den Anfragen aus %1.</translation>
    </message>
    <message>
        <source>These are based on the queries of %1: %2.</source>
        <translation>Diese beruhen auf den Anfragen aus %1: %2.</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>without the flagged</source>
        <translation>ohne Auffällige</translation>
    </message>
    <message>
        <source>%1 (flagged)</source>
        <translation>%1 (auffällig)</translation>
    </message>
    <message>
        <source>%1 without the flagged</source>
        <translation>%1 ohne Auffällige</translation>
    </message>
    <message>
        <source>Which system wins, in group %1 of %2?</source>
        <translation>Welches System gewinnt in Gruppe %1 von %2?</translation>
    </message>
    <message>
        <source>These systems were never ranked against those of the other groups, so the groups can&apos;t be compared.</source>
        <translation>Diese trafen nie auf die Systeme der anderen Gruppen und lassen sich nicht mit ihnen vergleichen.</translation>
    </message>
    <message>
        <source>There is no filter key “%1:”. The nearest is “%2:”, and the keys are: %3. To search for this as text, put it in quotation marks: &quot;%4&quot;</source>
        <translation>Es gibt keinen Filterschlüssel „%1:“. Am nächsten kommt „%2:“, und die Schlüssel sind: %3. Um dies als Text zu suchen, setzen Sie es in Anführungszeichen: &quot;%4&quot;</translation>
    </message>
    <message>
        <source>Write “%1:” and its value with no space between them. To search for this as text, put it in quotation marks: &quot;%2&quot;</source>
        <translation>Schreiben Sie „%1:“ und den Wert ohne Leerzeichen dazwischen. Um dies als Text zu suchen, setzen Sie es in Anführungszeichen: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message numerus="yes">
        <source>Also flagged: %Ln more annotator(s).</source>
        <translation>
            <numerusform>Das gilt auch für %Ln weiteren Annotator.</numerusform>
            <numerusform>Das gilt auch für %Ln weitere Annotatoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their labels count here. The agreement on rankings is %1 with them, and %2 without.</source>
        <translation>Deren Labels zählen hier mit. Die Übereinstimmung bei den Rangfolgen beträgt mit ihnen %1 und ohne sie %2.</translation>
    </message>
    <message>
        <source>Their labels count here.</source>
        <translation>Deren Labels zählen hier mit.</translation>
    </message>
    <message>
        <source>There are no responses by models here, so the pooled figures on asking are based on a dataset&apos;s own or derived text. They say nothing about any model.</source>
        <translation>Hier gibt es keine Antworten von Modellen, daher beruhen die Gesamtwerte zum Nachfragen auf eigenem oder abgeleitetem Text eines Datensatzes. Sie sagen über kein Modell etwas aus.</translation>
    </message>
    <message numerus="yes">
        <source>Pooled figures leave out the text of %Ln candidate(s) that no model gave as a response.</source>
        <translation>
            <numerusform>Die Gesamtwerte lassen den Text von %Ln Kandidaten aus, den kein Modell als Antwort gegeben hat.</numerusform>
            <numerusform>Die Gesamtwerte lassen die Texte von %Ln Kandidaten aus, die kein Modell als Antwort gegeben hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two responses by models have been ranked, so the pooled figures on preference use text that no model gave.</source>
        <translation>Es wurden keine zwei Antworten von Modellen gegeneinander geordnet, daher verwenden die Gesamtwerte zur Präferenz Text, der von keinem Modell stammt.</translation>
    </message>
    <message>
        <source>The agreement on rankings is based on these datasets (with their numbers of queries): %1.</source>
        <translation>Die Übereinstimmung bei den Rangfolgen beruht auf diesen Datensätzen, jeweils mit der Zahl der Anfragen: %1.</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 ist gescheitert, %2 gelöst. Soll %1 wirklich vorn liegen?</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 candidates.</source>
        <translation>die Anfrage „%2“ überschreitet die Grenze von %L1 Kandidaten.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 intents.</source>
        <translation>die Anfrage „%2“ überschreitet die Grenze von %L1 Absichten.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 follow-ups.</source>
        <translation>die Anfrage „%2“ überschreitet die Grenze von %L1 Fortsetzungen.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 judgments.</source>
        <translation>die Anfrage „%2“ überschreitet die Grenze von %L1 Urteilen.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 tags.</source>
        <translation>die Anfrage „%2“ überschreitet die Grenze von %L1 Tags.</translation>
    </message>
    <message>
        <source>a label of the query “%2” covers more than the limit of %L1 candidates.</source>
        <translation>ein Label der Anfrage „%2“ überschreitet die Grenze von %L1 Kandidaten.</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the tags (--map tags=COLUMN)</source>
        <translation>Wahrscheinlich wird die falsche Spalte als Tags gelesen (--map tags=COLUMN)</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the id or the query, so that many queries count as one (--map id=COLUMN, --map query=COLUMN)</source>
        <translation>Wahrscheinlich wird die falsche Spalte als ID oder Anfrage gelesen, sodass viele Anfragen als eine zählen (--map id=COLUMN, --map query=COLUMN)</translation>
    </message>
    <message>
        <source>%1 is flagged (%2), and was accepted by the lead.</source>
        <translation>%1 ist auffällig (%2) und wurde von der Studienleitung akzeptiert.</translation>
    </message>
    <message>
        <source>%1 is flagged (%2).</source>
        <translation>%1 ist auffällig (%2).</translation>
    </message>
    <message>
        <source>Next, import some queries.</source>
        <translation>Importieren Sie als Nächstes Anfragen.</translation>
    </message>
    <message>
        <source>Next, look at the flagged annotators under Quality, and exclude or accept each of them.</source>
        <translation>Sehen Sie sich als Nächstes unter Qualität die auffälligen Annotatoren an, und schließen Sie jeden aus oder akzeptieren Sie ihn.</translation>
    </message>
    <message>
        <source>Next, assign again, so that someone gets the missing labels.</source>
        <translation>Weisen Sie als Nächstes erneut zu, damit jemand die fehlenden Labels übernimmt.</translation>
    </message>
    <message>
        <source>Next, make packs of the assigned tasks, or let people label them in this study.</source>
        <translation>Erstellen Sie als Nächstes Pakete aus den zugewiesenen Aufgaben, oder lassen Sie diese in dieser Studie annotieren.</translation>
    </message>
    <message>
        <source>Next, merge the packs as they are handed in.</source>
        <translation>Führen Sie als Nächstes die Pakete zusammen, sobald sie abgegeben werden.</translation>
    </message>
    <message>
        <source>Next, settle the conflicts.</source>
        <translation>Klären Sie als Nächstes die Konflikte.</translation>
    </message>
    <message>
        <source>Next, decide the disputes, or export without doing so.</source>
        <translation>Entscheiden Sie als Nächstes die Streitfälle, oder exportieren Sie ohne diesen Schritt.</translation>
    </message>
    <message>
        <source>Nothing is missing. Next, analyze and export.</source>
        <translation>Es fehlt nichts. Als Nächstes können Sie auswerten und exportieren.</translation>
    </message>
    <message>
        <source>Labels: %L1 of the %L2 needed for an overlap of %3.</source>
        <translation>Labels: %L1 von %L2, die für eine Überlappung von %3 nötig sind.</translation>
    </message>
    <message>
        <source>Missing: %L1, of which %L2 are assigned to nobody.</source>
        <translation>Fehlend: %L1, davon %L2 niemandem zugewiesen.</translation>
    </message>
    <message>
        <source>Out in packs: %L1. Not packed: %L2.</source>
        <translation>In Paketen: %L1. Ohne Paket: %L2.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>To be reviewed</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Every row holds text that no model gave as a response: a dataset&apos;s own questions, answers derived from its gold answers, or summaries of the goal. Use this set for practice, and not for training.</source>
        <translation>Jede Zeile enthält Text, den kein Modell als Antwort gegeben hat: eigene Fragen eines Datensatzes, aus seinen Gold-Antworten abgeleitete Antworten oder Zusammenfassungen des Ziels. Verwenden Sie diese Daten zum Üben und nicht zum Trainieren.</translation>
    </message>
    <message numerus="yes">
        <source>As you requested, %Ln row(s) hold text that no model gave as a response.</source>
        <translation>
            <numerusform>Wie gewünscht enthält %Ln Zeile Text, den kein Modell als Antwort gegeben hat.</numerusform>
            <numerusform>Wie gewünscht enthalten %Ln Zeilen Text, den kein Modell als Antwort gegeben hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>it was ranked below the others</source>
        <translation>wurde hinter den anderen eingeordnet</translation>
    </message>
    <message>
        <source>it was marked with a fault, or as bad</source>
        <translation>wurde mit einem Mangel oder als schlecht markiert</translation>
    </message>
    <message>
        <source>it holds text that no model gave as a response</source>
        <translation>enthält Text, den kein Modell als Antwort gegeben hat</translation>
    </message>
    <message>
        <source>A key can&apos;t be saved for this address, since http:// would carry it over the network unencrypted. Use an https:// address or a tunnel to localhost.</source>
        <translation>Für diese Adresse lässt sich kein Schlüssel speichern, da http:// ihn unverschlüsselt über das Netz tragen würde. Verwenden Sie eine Adresse mit https:// oder einen Tunnel zu localhost.</translation>
    </message>
    <message>
        <source>The key could not be saved in the system&apos;s keychain (%1). Unlock the keychain and try again. Or clear the field, and start SecondTurn with the key in %2 and this address in %3.</source>
        <translation>Der Schlüssel ließ sich nicht im Schlüsselbund des Systems speichern (%1). Entsperren Sie den Schlüsselbund und versuchen Sie es erneut. Oder leeren Sie das Feld und starten Sie SecondTurn mit dem Schlüssel in %2 und dieser Adresse in %3.</translation>
    </message>
    <message>
        <source>The key will not be used again, but it could not be deleted from the system&apos;s keychain, which may be locked (%1).</source>
        <translation>Der Schlüssel wird nicht mehr verwendet, ließ sich aber nicht aus dem Schlüsselbund des Systems löschen, der vielleicht gesperrt ist (%1).</translation>
    </message>
    <message>
        <source>with Ollama, set OLLAMA_CONTEXT_LENGTH</source>
        <translation>setzen Sie bei Ollama OLLAMA_CONTEXT_LENGTH</translation>
    </message>
    <message>
        <source>No file was made or changed.</source>
        <translation>Es wurde keine Datei angelegt oder geändert.</translation>
    </message>
    <message>
        <source>First exclude or accept each flagged annotator, under Team ▸ Quality or with “secondturn exclude STUDY --annotator NAME” or “secondturn accept STUDY --annotator NAME”. To accept someone for this export alone, add --accept NAME.</source>
        <translation>Schließen Sie zuerst jeden auffälligen Annotator aus oder akzeptieren Sie ihn, unter Team ▸ Qualität oder mit „secondturn exclude STUDY --annotator NAME“ bzw. „secondturn accept STUDY --annotator NAME“. Um jemanden nur für diesen Export zu akzeptieren, ergänzen Sie --accept NAME.</translation>
    </message>
    <message>
        <source>it is the study itself, or another study that is open. Choose another file</source>
        <translation>das ist die Studie selbst oder eine andere geöffnete Studie. Wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>it is an OpenDocument file. Save it as .xlsx or CSV</source>
        <translation>das ist eine OpenDocument-Datei. Speichern Sie sie als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>it is a zip archive of several files (%1). Unpack it, and name the files to import</source>
        <translation>das ist ein ZIP-Archiv mit mehreren Dateien (%1). Entpacken Sie es und geben Sie die zu importierenden Dateien an</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>die Datei ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>a cell begins with a quotation mark, so what look like other cells or rows are read as part of it, up to the next mark. If the marks are part of the text, put each such cell in quotation marks and double those inside it. If the cell really is that long, save the table as .xlsx or JSON</source>
        <translation>eine Zelle beginnt mit einem Anführungszeichen und umfasst bis zum nächsten offenbar weitere Zellen oder Zeilen. Wenn die Zeichen zum Text gehören, setzen Sie jede solche Zelle in Anführungszeichen und verdoppeln Sie die darin enthaltenen. Wenn die Zelle wirklich so lang ist, speichern Sie die Tabelle als .xlsx oder JSON</translation>
    </message>
    <message>
        <source>it is a zip archive or an .xlsx workbook that is damaged, cut short, or packed a second time</source>
        <translation>das ist ein ZIP-Archiv oder eine .xlsx-Arbeitsmappe, und die Datei ist beschädigt, unvollständig oder ein zweites Mal gepackt</translation>
    </message>
    <message>
        <source>it is a tar, 7z or RAR archive. Unpack it first</source>
        <translation>das ist ein tar-, 7z- oder RAR-Archiv. Entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>it is not a text file or a workbook. If it is UTF-16 text with no byte order mark, name the encoding (--encoding)</source>
        <translation>das ist weder eine Textdatei noch eine Arbeitsmappe. Wenn es UTF-16-Text ohne Byte-Order-Mark ist, geben Sie die Kodierung an (--encoding)</translation>
    </message>
    <message>
        <source>Headings that are merged across the whole table, as on line %1, were left out.</source>
        <translation>Überschriften, die wie in Zeile %1 über die ganze Tabelle verbunden sind, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>these cells hold formulas that were never calculated: %1. The first is “=%2”. If they are formulas, open the workbook in a spreadsheet, recalculate it and save it. If they are text that begins with “=”, save the table as CSV from the program that made it</source>
        <translation>diese Zellen enthalten Formeln, die nie berechnet wurden: %1. Die erste ist „=%2“. Wenn es Formeln sind, öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, berechnen Sie sie neu und speichern Sie sie. Wenn es Text ist, der mit „=“ beginnt, speichern Sie die Tabelle im Programm, das sie erzeugt hat, als CSV</translation>
    </message>
    <message>
        <source>it begins like a list of chat messages, but %1</source>
        <translation>der Text beginnt wie eine Liste von Chat-Nachrichten, aber: %1</translation>
    </message>
    <message>
        <source>It doesn&apos;t say who made its labels, so they count as a person&apos;s. If a model made them, say so (--labels-by model).</source>
        <translation>Die Datei sagt nicht, von wem ihre Labels stammen, daher zählen sie als die eines Menschen. Wenn sie von einem Modell stammen, geben Sie das an (--labels-by model).</translation>
    </message>
    <message>
        <source>it holds personas. Import it together with the file of prompts that they are to play. If these are prompts, put “prompts” in the file&apos;s name</source>
        <translation>die Datei enthält Personas. Importieren Sie sie zusammen mit der Datei der Prompts, die diese spielen sollen. Wenn es Prompts sind, nehmen Sie „prompts“ in den Dateinamen auf</translation>
    </message>
    <message>
        <source>Its texts were read as queries. If they are personas, put “personas” in the name of the file or its folder.</source>
        <translation>Die Texte wurden als Anfragen gelesen. Wenn es Personas sind, nehmen Sie „personas“ in den Namen der Datei oder ihres Ordners auf.</translation>
    </message>
    <message>
        <source>It holds the personas&apos; names, which are not needed.</source>
        <translation>Die Datei enthält die Namen der Personas, die nicht benötigt werden.</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>hat mehr als %1 Felder</translation>
    </message>
    <message>
        <source>The files use more than the limit of %L1 different tags.</source>
        <translation>Die Dateien überschreiten die Grenze von %L1 verschiedenen Tags.</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator. Say whose they are (--annotator NAME)</source>
        <translation>%1: Die Labels nennen niemanden. Geben Sie an, von wem sie stammen (--annotator NAME)</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator, and a file of this name was imported before with other labels. If the new labels correct the earlier ones, give the same annotator&apos;s name (--annotator %2). If they are someone else&apos;s, give another name</source>
        <translation>%1: Die Labels nennen niemanden, und eine Datei dieses Namens wurde schon mit anderen Labels importiert. Wenn diese die früheren korrigieren, geben Sie deren Namen an (--annotator %2). Wenn sie von jemand anderem stammen, geben Sie einen anderen Namen an</translation>
    </message>
    <message>
        <source>Its labels name no annotator, and their tasks already have other unnamed labels. They count as another annotator&apos;s, called “%1”.</source>
        <translation>Die Labels nennen niemanden und betreffen Aufgaben, die schon solche Labels haben. Sie zählen als die eines weiteren Annotators namens „%1“.</translation>
    </message>
    <message>
        <source>Its labels repeat those of “%1”, and count as theirs. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>Die Labels wiederholen die von „%1“ und werden diesem Annotator zugerechnet. Wenn sie von jemand anderem stammen, geben Sie den Namen an (--annotator).</translation>
    </message>
    <message>
        <source>These are spellings of one name, and count as one: %1</source>
        <translation>Dies sind Schreibweisen desselben Namens, und sie zählen als einer: %1</translation>
    </message>
    <message>
        <source>it holds a conversation in which no message from the user matches the query&apos;s column</source>
        <translation>enthält ein Gespräch, in dem der Nutzer nie das sagt, was in der Spalte der Anfrage steht</translation>
    </message>
    <message>
        <source>it holds a whole dialogue. To read the assistant&apos;s messages as the response, choose the format “chat” (--format chat)</source>
        <translation>enthält einen ganzen Dialog. Um die Nachrichten des Assistenten als Antwort zu lesen, wählen Sie das Format „chat“ (--format chat)</translation>
    </message>
    <message>
        <source>only some of this query&apos;s intents have a weight. Give each of them one, or none</source>
        <translation>nur einige Absichten dieser Anfrage haben ein Gewicht. Geben Sie jeder eines oder keiner</translation>
    </message>
    <message>
        <source>only some of this query&apos;s weights are percentages. Write all of them in the same way</source>
        <translation>nur einige Gewichte dieser Anfrage sind Prozentwerte. Schreiben Sie alle auf dieselbe Weise</translation>
    </message>
    <message>
        <source>The column “%1” doesn&apos;t say which system wrote its responses, so they count as “unknown”. To compare systems, add a column of their names for each response, such as model_a and model_b.</source>
        <translation>Die Spalte „%1“ sagt nicht, welches System ihre Antworten geschrieben hat, daher zählen sie als „unknown“. Um Systeme zu vergleichen, ergänzen Sie für jede Antwort eine Spalte mit deren Namen, etwa model_a und model_b.</translation>
    </message>
    <message>
        <source>Annotator&apos;s note</source>
        <translation>Notiz des Annotators</translation>
    </message>
    <message>
        <source>the codes for the winner can be read in more than one way.</source>
        <translation>die Codes für den Sieger lassen sich auf mehr als eine Weise lesen.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>Say what each code means with --winner-codes %1. The meanings are first, second, tie, both-bad and blank, as in --winner-codes 0=first,1=second</source>
        <translation>Geben Sie mit --winner-codes %1 an, was jeder Code bedeutet. Die Bedeutungen sind first, second, tie, both-bad und blank, etwa --winner-codes 0=first,1=second</translation>
    </message>
    <message>
        <source>the first response</source>
        <translation>die erste Antwort</translation>
    </message>
    <message>
        <source>the second response</source>
        <translation>die zweite Antwort</translation>
    </message>
    <message>
        <source>the third response</source>
        <translation>die dritte Antwort</translation>
    </message>
    <message>
        <source>the fourth response</source>
        <translation>die vierte Antwort</translation>
    </message>
    <message>
        <source>the fifth response</source>
        <translation>die fünfte Antwort</translation>
    </message>
    <message>
        <source>the sixth response</source>
        <translation>die sechste Antwort</translation>
    </message>
    <message>
        <source>the seventh response</source>
        <translation>die siebte Antwort</translation>
    </message>
    <message>
        <source>the eighth response</source>
        <translation>die achte Antwort</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>both bad</source>
        <translation>beide schlecht</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>A winner code means one of %1, not “%2”.</source>
        <translation>Ein Siegercode bedeutet eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--winner-codes takes CODE=MEANING, as in 0=first,1=second, not “%1”.</source>
        <translation>--winner-codes erwartet CODE=BEDEUTUNG, etwa 0=first,1=second, nicht „%1“.</translation>
    </message>
    <message>
        <source>The winner code “%1” is given two meanings.</source>
        <translation>Für den Siegercode „%1“ sind zwei Bedeutungen angegeben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). Line %1 is: %2</source>
        <translation>
            <numerusform>%Ln Zeile. Zeile %1 lautet: %2</numerusform>
            <numerusform>%Ln Zeilen. Zeile %1 lautet: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>a system&apos;s name or a response&apos;s text as that response (%1)</source>
        <translation>der Name eines Systems oder der Text einer Antwort als diese Antwort (%1)</translation>
    </message>
    <message>
        <source>“%1” as %2 (%3)</source>
        <translation>„%1“ als %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” as %2, %3 (%4)</source>
        <translation>„%1“ als %2, %3 (%4)</translation>
    </message>
    <message>
        <source>Read the winner %1.</source>
        <translation>Der Sieger wurde so gelesen: %1.</translation>
    </message>
    <message>
        <source>“%1” is set to mean %2, but the row has only %3</source>
        <translation>„%1“ soll %2 bedeuten, aber die Zeile hat nur %3</translation>
    </message>
    <message>
        <source>one of: %1. If it is a code of your own, say what it means, as in --winner-codes &quot;%2=tie&quot;</source>
        <translation>eines von: %1. Wenn es ein eigener Code ist, geben Sie seine Bedeutung an, etwa mit --winner-codes &quot;%2=tie&quot;</translation>
    </message>
    <message>
        <source>The column “%1” was kept in meta. If it says which response won, choose it as a winner (--map winner=COLUMN).</source>
        <translation>Die Spalte „%1“ wurde in den Metadaten behalten. Wenn sie angibt, welche Antwort gewonnen hat, wählen Sie sie als Sieger (--map winner=COLUMN).</translation>
    </message>
    <message>
        <source>the comma in “%1” could mark thousands or decimals. Write the number without a comma</source>
        <translation>das Komma in „%1“ könnte Tausender oder Dezimalstellen abtrennen. Schreiben Sie die Zahl ohne Komma</translation>
    </message>
    <message>
        <source>The filter leaves out “%1”, but the study has nothing of that name.</source>
        <translation>Der Filter lässt „%1“ aus, aber in der Studie gibt es nichts mit diesem Namen.</translation>
    </message>
    <message>
        <source>The nearest is “%1”.</source>
        <translation>Am nächsten kommt „%1“.</translation>
    </message>
    <message>
        <source>It is the study itself, or another file that is open here.</source>
        <translation>Das ist die Studie selbst oder eine andere hier geöffnete Datei.</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Als Studienleitung öffnen</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Leiten Sie diese Studie? Einstellungen und Ergebnisse nennen die Systeme, daher sehen Annotatoren sie nicht.</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>hier beenden</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Drücken Sie noch einmal Enter, um nur „%1“ zu senden.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Für das Ergebnis drücken Sie Esc und dann %1.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Mit Enter hier schreiben</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>In der Karte scrollen, mit Umschalt in Anfrage und Absicht</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Überspringen überlässt diese Aufgabe jemand anderem.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Wenn Sie jetzt überspringen, bleiben alle Aufgaben dieser Anfrage für jemand anderen.</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Ja, absenden</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Für Sie ist nichts mehr offen. Vielen Dank!</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Sie haben %Ln Aufgabe übersprungen, die jemand anderes noch annotieren kann.</numerusform>
            <numerusform>Sie haben %Ln Aufgaben übersprungen, die jemand anderes noch annotieren kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise the limit if the model reasons</source>
        <translation>Limit erhöhen, wenn das Modell nachdenkt</translation>
    </message>
    <message>
        <source>Stream answers as they are written</source>
        <translation>Antworten schon beim Schreiben streamen</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Anderer Server</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Take Back the Acceptance</source>
        <translation>Nicht mehr akzeptieren</translation>
    </message>
    <message>
        <source>A flag is a reason to look at someone&apos;s work, not proof of a problem. No training set is written until you have excluded or accepted each flagged annotator. Excluding leaves their labels out of analyses and training sets. It deletes nothing, and both choices can be undone.</source>
        <translation>Eine Auffälligkeit ist ein Anlass, sich die Arbeit einer Person anzusehen, und kein Beweis. Trainingsdaten werden erst geschrieben, wenn Sie jeden auffälligen Annotator ausgeschlossen oder akzeptiert haben. Beim Ausschließen bleiben die Labels in Auswertungen und Trainingsdaten unberücksichtigt. Dabei wird nichts gelöscht, und beide Entscheidungen lassen sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Take text that no model wrote</source>
        <translation>Text übernehmen, den kein Modell schrieb</translation>
    </message>
    <message>
        <source>Nothing was imported, because the codes for the winner can be read in more than one way.</source>
        <translation>Es wurde nichts importiert, weil sich die Codes für den Sieger auf mehr als eine Weise lesen lassen.</translation>
    </message>
    <message>
        <source>Say What They Mean…</source>
        <translation>Bedeutung angeben…</translation>
    </message>
    <message>
        <source>The codes for the winner can be read in more than one way. What does each mean?</source>
        <translation>Die Codes für den Sieger lassen sich auf mehr als eine Weise lesen. Was bedeutet jeder einzelne?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>Die Seiten der Studienleitung und die Exporte zeigen, von welchem System jede Antwort stammt und was andere annotiert haben. Danach sind Ihre eigenen Labels nicht mehr verblindet. Fahren Sie nur fort, wenn Sie diese Studie leiten.</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Nur Aufgaben</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Leitung…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Nur die Aufgaben zeigen, wie Annotatoren sie sehen</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Durchsuchen, Auswerten, Studie und Team öffnen</translation>
    </message>
    <message>
        <source>Applied %1 to %2.</source>
        <translation>%1 wurde auf %2 angewendet.</translation>
    </message>
    <message>
        <source>Print the study&apos;s protocol, guidelines, taxonomy and questions as JSON, or set them from a file.</source>
        <translation>Protokoll, Richtlinien, Taxonomie und Fragen der Studie als JSON ausgeben oder aus einer Datei übernehmen.</translation>
    </message>
    <message>
        <source>Apply the settings in this file, making the study if need be.</source>
        <translation>Die Schlüssel aus dieser Datei anwenden und die Studie bei Bedarf anlegen.</translation>
    </message>
    <message>
        <source>Share of each answer, by system</source>
        <translation>Anteil jeder Antwort, nach System</translation>
    </message>
    <message>
        <source>Share of each answer, 95% interval</source>
        <translation>Anteil jeder Antwort, 95 %-Intervall</translation>
    </message>
    <message>
        <source>Every candidate weighs the same, however many annotators answered.</source>
        <translation>Jeder Kandidat hat dasselbe Gewicht, egal wie viele Annotatoren geantwortet haben.</translation>
    </message>
    <message>
        <source>Every query weighs the same, however many annotators answered.</source>
        <translation>Jede Anfrage hat dasselbe Gewicht, egal wie viele Annotatoren geantwortet haben.</translation>
    </message>
    <message>
        <source>This needs answers to the question.</source>
        <translation>Dafür sind Antworten auf die Frage nötig.</translation>
    </message>
    <message>
        <source>The scale runs from “%1” to “%2”.</source>
        <translation>Die Skala reicht von „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>The study has no question with the id “%1”.</source>
        <translation>Die Studie hat keine Frage mit der ID „%1“.</translation>
    </message>
    <message>
        <source>it is not defined for sets</source>
        <translation>für Mengen nicht definiert</translation>
    </message>
    <message>
        <source>no counted annotator has answered it</source>
        <translation>kein gezählter Annotator hat sie beantwortet</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Diese Frage braucht eine Antwort</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play: annotators rank the candidates as they stand, blind to the systems and in shuffled order.</source>
        <translation>Das Protokoll der Studie enthält kein Rollenspiel: Die Annotatoren ordnen die Kandidaten so, wie sie vorliegen, ohne Kenntnis der Systeme und bei zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play and no ranking: annotators see only the query.</source>
        <translation>Das Protokoll der Studie enthält weder Rollenspiel noch Rangfolge: Die Annotatoren sehen nur die Anfrage.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first ranked a query&apos;s candidates as they stood.</source>
        <translation>Bei der Double-Turn-Präferenzannotation ordneten die Annotatoren zunächst die Kandidaten einer Anfrage so, wie sie vorlagen.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first read a query and its candidates.</source>
        <translation>Bei der Double-Turn-Präferenzannotation lasen die Annotatoren zunächst eine Anfrage und ihre Kandidaten.</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, and judged how each conversation ended, blind to the systems and in shuffled order.</source>
        <translation>Danach spielten sie einen Nutzer mit vorgegebener Absicht, beantworteten jede Rückfrage und beurteilten den Ausgang jedes Gesprächs, ohne Kenntnis der Systeme und bei zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>For the study&apos;s own questions it is ordinal for scales and ordered options, nominal for other options, and uses the MASI distance where several can be chosen.</source>
        <translation>Bei den eigenen Fragen der Studie wird sie für Skalen und geordnete Optionen ordinal gemessen, für andere Optionen nominal und bei Mehrfachauswahl mit der MASI-Distanz.</translation>
    </message>
    <message>
        <source>the options have no order</source>
        <translation>die Optionen haben keine Reihenfolge</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>Die Anfrage</translation>
    </message>
    <message>
        <source>Each candidate</source>
        <translation>Jeder Kandidat</translation>
    </message>
    <message>
        <source>The whole task</source>
        <translation>Die ganze Aufgabe</translation>
    </message>
    <message>
        <source>One option</source>
        <translation>Eine Option</translation>
    </message>
    <message>
        <source>Several options</source>
        <translation>Mehrere Optionen</translation>
    </message>
    <message>
        <source>A point on a scale</source>
        <translation>Ein Wert auf einer Skala</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>A response for others to play</source>
        <translation>Eine Antwort, die andere durchspielen</translation>
    </message>
    <message>
        <source>A question&apos;s id is made of up to 64 letters, digits, hyphens and underscores.</source>
        <translation>Die ID einer Frage besteht aus bis zu 64 Buchstaben, Ziffern, Bindestrichen und Unterstrichen.</translation>
    </message>
    <message>
        <source>A question needs a text.</source>
        <translation>Eine Frage braucht einen Text.</translation>
    </message>
    <message>
        <source>Only a question about each candidate can be limited to those that ask.</source>
        <translation>Nur eine Frage zu jedem Kandidaten lässt sich auf Kandidaten mit Rückfrage beschränken.</translation>
    </message>
    <message>
        <source>The option “%1” is empty, or is listed twice.</source>
        <translation>Die Option „%1“ ist leer oder doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>A question can have up to %1 options.</source>
        <translation>Eine Frage kann bis zu %1 Optionen haben.</translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation>Eine Auswahl braucht mindestens zwei Optionen.</translation>
    </message>
    <message>
        <source>A scale runs upwards, and has from 2 to %1 points.</source>
        <translation>Eine Skala ist aufsteigend und hat 2 bis %1 Werte.</translation>
    </message>
    <message>
        <source>the study has no question with this id. Add it first, with “secondturn setup” or under Study ▸ Questions</source>
        <translation>die Studie hat keine Frage mit dieser ID. Fügen Sie sie zuerst hinzu, mit „secondturn setup“ oder unter Studie ▸ Fragen</translation>
    </message>
    <message>
        <source>this question is not about a candidate, so its answer belongs on the judgment</source>
        <translation>diese Frage betrifft keinen Kandidaten, daher gehört ihre Antwort zum Urteil</translation>
    </message>
    <message>
        <source>this question is about a candidate, so its answer belongs on a play</source>
        <translation>diese Frage betrifft einen Kandidaten, daher gehört ihre Antwort zu einem gespielten Dialog</translation>
    </message>
    <message>
        <source>A study can have up to %1 questions.</source>
        <translation>Eine Studie kann bis zu %1 Fragen haben.</translation>
    </message>
    <message>
        <source>Added to the study&apos;s questions: %1</source>
        <translation>Zu den Fragen der Studie hinzugefügt: %1</translation>
    </message>
    <message>
        <source>there is no such key. The nearest is “%1”, and the keys are: %2</source>
        <translation>diesen Schlüssel gibt es nicht. Am ähnlichsten ist „%1“, und die Schlüssel sind: %2</translation>
    </message>
    <message>
        <source>only the types choice and choices have options</source>
        <translation>nur die Typen choice und choices haben Optionen</translation>
    </message>
    <message>
        <source>A study of an older version is read from a temporary copy, which couldn&apos;t be made: %1</source>
        <translation>Eine Studie einer älteren Version wird aus einer temporären Kopie gelesen, die sich nicht anlegen ließ: %1</translation>
    </message>
    <message>
        <source>The study was not upgraded, since its table “%1” would have lost rows. It was left as it is.</source>
        <translation>Die Studie wurde nicht aktualisiert, da ihre Tabelle „%1“ Zeilen verloren hätte. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>The study was not upgraded, since some of its rows would have referred to missing ones. It was left as it is.</source>
        <translation>Die Studie wurde nicht aktualisiert, da einige ihrer Zeilen auf fehlende Zeilen verwiesen hätten. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>one letter</source>
        <translation>ein Buchstabe</translation>
    </message>
    <message>
        <source>it has more than %L1 entries</source>
        <translation>es sind mehr als %L1 Einträge</translation>
    </message>
    <message>
        <source>there is no tag with the id “%1”</source>
        <translation>es gibt kein Tag mit der ID „%1“</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>die Grenze von %1 MiB ist überschritten</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8</source>
        <translation>die Datei ist nicht als UTF-8 gespeichert</translation>
    </message>
    <message>
        <source>%1, key %2: %3</source>
        <translation>%1, Schlüssel %2: %3</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Sechs Merkmale einer guten Rückfrage (nach ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Eine bessere Rückfrage schreiben</translation>
    </message>
    <message>
        <source>The question “%1” has answers, so its type and what it is about can&apos;t change. Retire it, and add another.</source>
        <translation>Zur Frage „%1“ gibt es Antworten, daher lassen sich ihr Typ und ihr Gegenstand nicht ändern. Legen Sie sie still und fügen Sie eine neue hinzu.</translation>
    </message>
    <message>
        <source>Someone has answered the question “%1” with “%2”, so that answer must stay possible. Retire the question, and add another.</source>
        <translation>Jemand hat die Frage „%1“ mit „%2“ beantwortet, daher muss diese Antwort möglich bleiben. Legen Sie die Frage still und fügen Sie eine neue hinzu.</translation>
    </message>
    <message>
        <source>A pack holds the question “%1”, and may come back with answers that would not fit this change. Retire the question, and add another.</source>
        <translation>Ein Paket enthält die Frage „%1“ und kann mit Antworten zurückkommen, die nicht zu dieser Änderung passen. Legen Sie die Frage still und fügen Sie eine neue hinzu.</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Schreiben Sie so, wie es der Assistent täte. Andere Annotatoren spielen diese Antwort durch.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Zu den Fragen</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Lesen Sie die Anfrage und drücken Sie dann Enter.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Welche Antwort wirkt am hilfreichsten?</translation>
    </message>
    <message>
        <source>Ask how ambiguous the query is, and why</source>
        <translation>Fragen, wie mehrdeutig die Anfrage ist und warum</translation>
    </message>
    <message>
        <source>With the other three steps off, the study is for tagging alone.</source>
        <translation>Sind die anderen drei Schritte aus, dient die Studie nur zum Taggen.</translation>
    </message>
    <message>
        <source>Have annotators play the user</source>
        <translation>Annotatoren den Nutzer spielen lassen</translation>
    </message>
    <message>
        <source>If this is off, the responses are ranked once as they are, and no intent is shown.</source>
        <translation>Ohne diesen Schritt werden die Antworten einmal so geordnet, wie sie vorliegen, und es wird keine Absicht gezeigt.</translation>
    </message>
    <message>
        <source>Ask for a final ranking</source>
        <translation>Nach einer endgültigen Rangfolge fragen</translation>
    </message>
    <message>
        <source>Preference pairs are made from it.</source>
        <translation>Daraus werden Präferenzpaare gebildet.</translation>
    </message>
    <message>
        <source>The options are in order</source>
        <translation>Die Optionen sind geordnet</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Niedrigster Wert</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Höchster Wert</translation>
    </message>
    <message>
        <source>Only candidates that ask</source>
        <translation>Nur Kandidaten mit Rückfrage</translation>
    </message>
    <message>
        <source>An answer is required</source>
        <translation>Antwort erforderlich</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eine je Zeile</translation>
    </message>
    <message>
        <source>Agreement then counts neighbouring options as a near miss.</source>
        <translation>Bei der Übereinstimmung zählen benachbarte Optionen dann als knappe Abweichung.</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Answered with</source>
        <translation>Antwortform</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Filters, charts and exports refer to the question by its id, which can&apos;t be changed later.</source>
        <translation>Filter, Diagramme und Exporte nennen die Frage bei ihrer ID, die sich später nicht ändern lässt.</translation>
    </message>
    <message>
        <source>Another question has this id.</source>
        <translation>Eine andere Frage hat schon diese ID.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask annotators anything else about the query, each candidate or the whole task. Untick a question to retire it; its answers are kept.</source>
        <translation>Stellen Sie den Annotatoren weitere Fragen zur Anfrage, zu jedem Kandidaten oder zur ganzen Aufgabe. Ohne Häkchen ist eine Frage stillgelegt; ihre Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Add a Question…</source>
        <translation>Frage hinzufügen…</translation>
    </message>
    <message>
        <source>Load a Set-up…</source>
        <translation>Konfiguration laden…</translation>
    </message>
    <message>
        <source>Save the Set-up…</source>
        <translation>Konfiguration speichern…</translation>
    </message>
    <message>
        <source>Load a Set-up</source>
        <translation>Konfiguration laden</translation>
    </message>
    <message>
        <source>Set-ups (*.json);;All files (*)</source>
        <translation>Konfigurationen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the Set-up</source>
        <translation>Konfiguration speichern</translation>
    </message>
    <message>
        <source>No task needs a decision. A task is listed here when two annotators give it opposite orders, outcomes or answers.</source>
        <translation>Nichts wartet auf eine Entscheidung. Eine Aufgabe erscheint hier, wenn zwei Annotatoren gegensätzliche Rangfolgen, Ergebnisse oder Antworten dazu angeben.</translation>
    </message>
    <message>
        <source>These are no longer asked, but their labels are kept: %1. To bring one back, list it in the file.</source>
        <translation>Danach wird nicht mehr gefragt, die Labels bleiben erhalten: %1. Um einen Eintrag zurückzuholen, führen Sie ihn in der Datei auf.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Geben Sie entweder --%1 oder --%2 an.</translation>
    </message>
    <message>
        <source>Give --%1 only once.</source>
        <translation>Geben Sie --%1 nur einmal an.</translation>
    </message>
    <message>
        <source>%1. %2, %3 %4: %5</source>
        <translation>%1. %2, %3 %4: %5</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (rückgängig gemacht)</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>Es wurde noch nichts importiert.</translation>
    </message>
    <message>
        <source>Nothing was changed. To undo it all the same, add --force.</source>
        <translation>Es wurde nichts geändert. Um es trotzdem rückgängig zu machen, fügen Sie --force hinzu.</translation>
    </message>
    <message>
        <source>An empty filter would withdraw every query. Say which queries to withdraw.</source>
        <translation>Ein leerer Filter würde jede Anfrage zurückziehen. Geben Sie an, welche gemeint sind.</translation>
    </message>
    <message>
        <source>Withdrew %1. No label is deleted, and --restore takes this back.</source>
        <translation>Zurückgezogen: %1. Kein Label wird gelöscht, und --restore macht das rückgängig.</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>--%1 takes OLD=NEW, not “%2”.</source>
        <translation>--%1 erwartet OLD=NEW, nicht „%2“.</translation>
    </message>
    <message>
        <source>List the imports, edits and model jobs, which can be undone.</source>
        <translation>Die Importe, Bearbeitungen und Modell-Jobs auflisten, die sich rückgängig machen lassen.</translation>
    </message>
    <message>
        <source>Take back the latest import, edit or model job.</source>
        <translation>Den letzten Import, die letzte Bearbeitung oder den letzten Modell-Job rückgängig machen.</translation>
    </message>
    <message>
        <source>Take back an earlier one instead, by its number in “secondturn imports”.</source>
        <translation>Stattdessen den Eintrag mit dieser Nummer aus „secondturn imports“ rückgängig machen.</translation>
    </message>
    <message>
        <source>Go ahead even if its data has since been labelled or added to. Those labels are set aside.</source>
        <translation>Auch dann fortfahren, wenn seither annotiert oder etwas ergänzt wurde. Diese Labels werden beiseitegelegt.</translation>
    </message>
    <message>
        <source>Take queries or a system out of the study, and keep their labels.</source>
        <translation>Anfragen oder ein System aus der Studie nehmen und ihre Labels behalten.</translation>
    </message>
    <message>
        <source>The queries that match.</source>
        <translation>Die passenden Anfragen.</translation>
    </message>
    <message>
        <source>All candidates of this system.</source>
        <translation>Alle Kandidaten dieses Systems.</translation>
    </message>
    <message>
        <source>Restore them instead of withdrawing them.</source>
        <translation>Das Zurückgezogene wiederherstellen.</translation>
    </message>
    <message>
        <source>Rename a system or an annotator, or join two.</source>
        <translation>Ein System oder einen Annotator umbenennen oder zwei zusammenlegen.</translation>
    </message>
    <message>
        <source>If the new name is that of another system, the two are joined.</source>
        <translation>Ist der neue Name der eines anderen Systems, werden beide zusammengelegt.</translation>
    </message>
    <message>
        <source>If the new name is that of another annotator, the two are joined.</source>
        <translation>Ist der neue Name der eines anderen Annotators, werden beide zusammengelegt.</translation>
    </message>
    <message>
        <source>Write a copy without a trace of an annotator, or of what is withdrawn.</source>
        <translation>Eine Kopie schreiben, die keine Spur eines Annotators oder des Zurückgezogenen enthält.</translation>
    </message>
    <message>
        <source>Erase this annotator&apos;s name, labels, drafts and assignments.</source>
        <translation>Name, Labels, Entwürfe und Zuweisungen dieser Person.</translation>
    </message>
    <message>
        <source>Erase everything that is withdrawn or undone, with its labels.</source>
        <translation>Alles, was zurückgezogen oder rückgängig gemacht wurde, samt Labels.</translation>
    </message>
    <message>
        <source>Give --update or --add, not both.</source>
        <translation>Geben Sie --update oder --add an, nicht beides.</translation>
    </message>
    <message>
        <source>--keep-labels goes with --update.</source>
        <translation>--keep-labels geht nur zusammen mit --update.</translation>
    </message>
    <message>
        <source>The import would stop at the first of these records.</source>
        <translation>Der Import würde beim ersten dieser Einträge abbrechen.</translation>
    </message>
    <message>
        <source>Nothing was imported. With --update, add --keep-labels if the meaning is the same. To list every difference, add --dry-run.</source>
        <translation>Es wurde nichts importiert. Fügen Sie bei --update noch --keep-labels hinzu, wenn die Bedeutung gleich ist. Um alle Unterschiede aufzulisten, fügen Sie --dry-run hinzu.</translation>
    </message>
    <message>
        <source>Say what would be added, corrected and refused, and change nothing.</source>
        <translation>Anzeigen, was hinzugefügt, korrigiert und abgelehnt würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>Correct the study&apos;s texts where the file words them differently. Labels on the old text are set aside.</source>
        <translation>Die Texte korrigieren, die in der Studie anders lauten. Labels zum alten Text werden beiseitegelegt.</translation>
    </message>
    <message>
        <source>With --update: the meaning is the same, so those labels still count.</source>
        <translation>Mit --update: Die Bedeutung ist gleich, daher zählen diese Labels weiter.</translation>
    </message>
    <message>
        <source>Add texts that differ from the study&apos;s as further intents and candidates.</source>
        <translation>Solche Texte als weitere Absichten und Kandidaten übernehmen.</translation>
    </message>
    <message>
        <source>%1 failed the check, and was left as it is. The window can restore a backup, and “secondturn rescue” saves what can still be read.</source>
        <translation>%1 hat die Prüfung nicht bestanden und blieb unverändert. Im Fenster lässt sich eine Sicherung wiederherstellen, und „secondturn rescue“ rettet, was noch lesbar ist.</translation>
    </message>
    <message>
        <source>Save every label that can still be read from a damaged study.</source>
        <translation>Alle noch lesbaren Labels aus einer beschädigten Studie retten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) withdrawn</source>
        <translation>
            <numerusform>%Ln Kandidat zurückgezogen</numerusform>
            <numerusform>%Ln Kandidaten zurückgezogen</numerusform>
        </translation>
    </message>
    <message>
        <source>labels on earlier text are set aside</source>
        <translation>Labels zu früherem Text sind beiseitegelegt</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Tool:</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Model job</source>
        <translation>Modell-Job</translation>
    </message>
    <message numerus="yes">
        <source>%Ln corrected text(s)</source>
        <translation>
            <numerusform>%Ln korrigierter Text</numerusform>
            <numerusform>%Ln korrigierte Texte</numerusform>
        </translation>
    </message>
    <message>
        <source>gold labels or other details</source>
        <translation>Gold-Labels oder andere Angaben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln first look(s)</source>
        <translation>
            <numerusform>%Ln Erstsichtung</numerusform>
            <numerusform>%Ln Erstsichtungen</numerusform>
        </translation>
    </message>
    <message>
        <source>on the query “%1” the study has “%2”, but here it is “%3”.</source>
        <translation>bei der Anfrage „%1“ steht in der Studie „%2“, hier aber „%3“.</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, give this query another id or dataset</source>
        <translation>Um die Studie zu korrigieren, importieren Sie mit --update. Um beide zu behalten, geben Sie dieser Anfrage eine andere ID oder einen anderen Datensatz</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, import with --add</source>
        <translation>Um die Studie zu korrigieren, importieren Sie mit --update. Um beide zu behalten, importieren Sie mit --add</translation>
    </message>
    <message>
        <source>the study gives this query the opposite gold label. To correct it, import with --update</source>
        <translation>die Studie gibt dieser Anfrage das entgegengesetzte Gold-Label. Um es zu korrigieren, importieren Sie mit --update</translation>
    </message>
    <message>
        <source>the intent “%1” is already in the study with another weight</source>
        <translation>die Absicht „%1“ ist bereits mit einem anderen Gewicht in der Studie</translation>
    </message>
    <message>
        <source>To correct it, import with --update</source>
        <translation>Um das zu korrigieren, importieren Sie mit --update</translation>
    </message>
    <message numerus="yes">
        <source>%1 made %Ln judgment(s) on text that has been corrected or undone since. They are kept, but don&apos;t count.</source>
        <translation>
            <numerusform>%1 hat %Ln Urteil zu Text abgegeben, der inzwischen korrigiert oder zurückgenommen wurde. Es bleibt erhalten, zählt aber nicht.</numerusform>
            <numerusform>%1 hat %Ln Urteile zu Text abgegeben, der inzwischen korrigiert oder zurückgenommen wurde. Sie bleiben erhalten, zählen aber nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Diese Aufgabe wurde aus der Studie zurückgezogen.</translation>
    </message>
    <message>
        <source>History entry %1 corrected the same text of the query “%2” again. Undo that entry first.</source>
        <translation>Nummer %1 im Verlauf hat denselben Text der Anfrage „%2“ erneut korrigiert. Machen Sie zuerst das rückgängig.</translation>
    </message>
    <message>
        <source>A query, an intent and a candidate each need some text.</source>
        <translation>Anfrage, Absicht und Kandidat brauchen jeweils einen Text.</translation>
    </message>
    <message>
        <source>This query has changed since it was shown. Look at it again.</source>
        <translation>Diese Anfrage hat sich geändert, seit sie angezeigt wurde. Sehen Sie sie sich noch einmal an.</translation>
    </message>
    <message>
        <source>Wrote %1. Erased queries: %L2. Candidates: %L3. Judgments, with their revisions: %L4. First looks: %L5.</source>
        <translation>%1 wurde geschrieben. Gelöschte Anfragen: %L2. Kandidaten: %L3. Urteile samt Überarbeitungen: %L4. Erstsichtungen: %L5.</translation>
    </message>
    <message numerus="yes">
        <source>Others have labelled %Ln intent(s) or response(s) that this annotator wrote. These stay, without the name.</source>
        <translation>
            <numerusform>Andere haben %Ln Absicht oder Antwort annotiert, die dieser Annotator geschrieben hat. Sie bleibt ohne den Namen erhalten.</numerusform>
            <numerusform>Andere haben %Ln Absichten oder Antworten annotiert, die dieser Annotator geschrieben hat. Sie bleiben ohne den Namen erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The name also occurs in %Ln text(s) of the data or of others&apos; dialogues, which were left as they are. Search for it in Browse.</source>
        <translation>
            <numerusform>Der Name kommt auch in %Ln Text der Daten oder der Dialoge anderer vor, der unverändert blieb. Suchen Sie unter „Durchsuchen“ nach dem Namen.</numerusform>
            <numerusform>Der Name kommt auch in %Ln Texten der Daten oder der Dialoge anderer vor, die unverändert blieben. Suchen Sie unter „Durchsuchen“ nach dem Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study itself, its backups, packs and exports are unchanged. Delete those that you must not keep.</source>
        <translation>Die Studie selbst, ihre Sicherungen, Pakete und Exporte sind unverändert. Löschen Sie, was Sie nicht aufbewahren dürfen.</translation>
    </message>
    <message>
        <source>Nothing is withdrawn or undone, so no file was made.</source>
        <translation>Nichts ist zurückgezogen oder rückgängig gemacht, daher wurde keine Datei erstellt.</translation>
    </message>
    <message>
        <source>The job was undone while it ran.</source>
        <translation>Der Job wurde rückgängig gemacht, während er lief.</translation>
    </message>
    <message>
        <source>“%1” and “%2” can&apos;t be joined, since they are different kinds of annotator (person, model or simulated).</source>
        <translation>„%1“ und „%2“ lassen sich nicht zusammenlegen, da sie nicht von derselben Art sind (Person, Modell oder simuliert).</translation>
    </message>
    <message>
        <source>One of “%1” and “%2” is excluded. Exclude or include both before you join them.</source>
        <translation>Entweder „%1“ oder „%2“ ist ausgeschlossen. Schließen Sie beide aus oder beide ein, bevor Sie sie zusammenlegen.</translation>
    </message>
    <message>
        <source>Joined “%1” to “%2”.</source>
        <translation>„%1“ wurde mit „%2“ zusammengelegt.</translation>
    </message>
    <message>
        <source>Renamed “%1” to “%2”.</source>
        <translation>„%1“ wurde in „%2“ umbenannt.</translation>
    </message>
    <message numerus="yes">
        <source>Both had judged %Ln task(s). Both labels are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>%Ln Aufgabe hatten beide beurteilt. Beide Labels bleiben erhalten; das spätere zählt, bis Sie das unter Team, Konflikte klären.</numerusform>
            <numerusform>%Ln Aufgaben hatten beide beurteilt. Beide Labels bleiben jeweils erhalten; das spätere zählt, bis Sie das unter Team, Konflikte klären.</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no system called “%1”.</source>
        <translation>Diese Studie hat kein System namens „%1“.</translation>
    </message>
    <message>
        <source>A system needs a name.</source>
        <translation>Ein System braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the responses that annotators write.</source>
        <translation>Der Name „%1“ ist für die Antworten reserviert, die Annotatoren schreiben.</translation>
    </message>
    <message>
        <source>There is no import or model job to undo.</source>
        <translation>Es gibt keinen Import und keinen Modell-Job, der sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>The history has no entry %1. “secondturn imports” lists the entries.</source>
        <translation>Im Verlauf gibt es keine Nummer %1. „secondturn imports“ listet den Verlauf auf.</translation>
    </message>
    <message>
        <source>History entry %1 has been undone already.</source>
        <translation>Nummer %1 wurde bereits rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Labels that have since been made on its data are set aside: %1. They stay in the study&apos;s file, but don&apos;t count.</source>
        <translation>Labels, die seither dazu vergeben wurden, werden beiseitegelegt: %1. Sie bleiben in der Datei der Studie, zählen aber nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Later imports and jobs added %Ln intent(s), candidate(s) or follow-up(s) to its data, and these are undone too.</source>
        <translation>
            <numerusform>Spätere Importe und Jobs haben %Ln Element (Absicht, Kandidat oder Fortsetzung) ergänzt, das ebenfalls entfällt.</numerusform>
            <numerusform>Spätere Importe und Jobs haben %Ln Elemente (Absichten, Kandidaten oder Fortsetzungen) ergänzt, die ebenfalls entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undid history entry %1 (%2), which brought in %3.</source>
        <translation>Nummer %1, %2, wurde rückgängig gemacht. Der Eintrag umfasste: %3.</translation>
    </message>
    <message>
        <source>Undoing history entry %1 (%2) also affects later work.</source>
        <translation>Nummer %1, %2, rückgängig zu machen, betrifft mehr als nur diesen Eintrag.</translation>
    </message>
    <message>
        <source>No query matches the filter, so nothing was withdrawn.</source>
        <translation>Keine Anfrage passt zum Filter, daher wurde nichts zurückgezogen.</translation>
    </message>
    <message>
        <source>No withdrawn query matches the filter, so nothing was restored.</source>
        <translation>Keine zurückgezogene Anfrage passt zum Filter, daher wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>a task has at most %1 candidates</source>
        <translation>eine Aufgabe hat höchstens %1 Kandidaten</translation>
    </message>
    <message>
        <source>A dry run needs a temporary folder, and none could be made.</source>
        <translation>Ein Probelauf braucht einen temporären Ordner, und es ließ sich keiner anlegen.</translation>
    </message>
    <message>
        <source>Nothing is new.</source>
        <translation>Es gibt nichts Neues.</translation>
    </message>
    <message>
        <source>It would add %1, %2, %3, %4 and %5.</source>
        <translation>Hinzugefügt würden: %1, %2, %3, %4 und %5.</translation>
    </message>
    <message numerus="yes">
        <source>It would correct %Ln text(s).</source>
        <translation>
            <numerusform>%Ln Text würde korrigiert.</numerusform>
            <numerusform>%Ln Texte würden korrigiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Corrected %Ln text(s).</source>
        <translation>
            <numerusform>%Ln Text wurde korrigiert.</numerusform>
            <numerusform>%Ln Texte wurden korrigiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would set aside %1 on the old text, and reopen those tasks.</source>
        <translation>Der Import würde %1 zum alten Text beiseitelegen und diese Aufgaben wieder öffnen.</translation>
    </message>
    <message>
        <source>Set aside %1 on the old text, and reopened those tasks.</source>
        <translation>Der Import hat %1 zum alten Text beiseitegelegt und diese Aufgaben wieder geöffnet.</translation>
    </message>
    <message numerus="yes">
        <source>It would refuse %Ln record(s).</source>
        <translation>
            <numerusform>%Ln Eintrag würde abgelehnt.</numerusform>
            <numerusform>%Ln Einträge würden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: “%2” → “%3”</source>
        <translation>%1: „%2“ → „%3“</translation>
    </message>
    <message numerus="yes">
        <source>The gold labels or meta of %Ln earlier query(s) change.</source>
        <translation>
            <numerusform>Die Gold-Labels oder meta von %Ln früheren Anfrage ändern sich.</numerusform>
            <numerusform>Die Gold-Labels oder meta von %Ln früheren Anfragen ändern sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import includes the answers to %Ln practice or check task(s).</source>
        <translation>
            <numerusform>Die Lösung zu %Ln Übungs- oder Kontrollaufgabe ist enthalten.</numerusform>
            <numerusform>Die Lösungen zu %Ln Übungs- oder Kontrollaufgaben sind enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some fields differ between the records of a query. The query&apos;s meta keeps the first value, and each record&apos;s candidate, intent or judgment keeps its own. The fields are: %1</source>
        <translation>Diese Felder unterscheiden sich zwischen den Einträgen einer Anfrage. In meta der Anfrage steht der erste Wert, und Kandidat, Absicht oder Urteil jedes Eintrags hat den eigenen: %1</translation>
    </message>
    <message>
        <source>This was a dry run, so nothing was changed.</source>
        <translation>Das war ein Probelauf, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>these messages must be the assistant&apos;s side of one turn. Put what the user says in the reply of the next turn</source>
        <translation>diese Nachrichten sind der Teil des Assistenten in einer Gesprächsrunde. Was der Nutzer sagt, gehört in reply der nächsten</translation>
    </message>
    <message>
        <source>Wrote %1. Saved judgments, with their revisions: %L2. First looks: %L3.</source>
        <translation>%1 wurde geschrieben. Gerettete Urteile samt Überarbeitungen: %L2. Erstsichtungen: %L3.</translation>
    </message>
    <message>
        <source>Every row could be read, so nothing is lost.</source>
        <translation>Jede Zeile war lesbar, daher ist nichts verloren.</translation>
    </message>
    <message>
        <source>Could not be saved: at least %1. Where a revision is lost, an earlier one counts.</source>
        <translation>Nicht zu retten: mindestens %1. Wo eine Fassung verloren ist, zählt eine frühere.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln query(s), or of an intent or a candidate in them, is lost. They are withdrawn, and keep their labels.</source>
        <translation>
            <numerusform>Der Text von %Ln Anfrage oder einer ihrer Absichten oder Kandidaten ist verloren. Sie ist zurückgezogen und behält ihre Labels.</numerusform>
            <numerusform>Der Text von %Ln Anfragen oder einer ihrer Absichten oder Kandidaten ist verloren. Sie sind zurückgezogen und behalten ihre Labels.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tables could not be read in full: %1. A backup or the packs may hold what is missing.</source>
        <translation>Diese Tabellen ließen sich nicht vollständig lesen: %1. Eine Sicherung oder die Pakete enthalten vielleicht, was fehlt.</translation>
    </message>
    <message>
        <source>%1 could not be copied to a temporary folder.</source>
        <translation>%1 ließ sich nicht in einen temporären Ordner kopieren.</translation>
    </message>
    <message>
        <source>Nothing can be read from %1: it is not a study, or the list of its tables is gone. The window can restore a backup.</source>
        <translation>Aus %1 lässt sich nichts lesen: Die Datei ist keine Studie, oder die Liste ihrer Tabellen fehlt. Im Fenster lässt sich eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Was würde %1 zurückgeben?</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>Tool-Ergebnis angeben</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Mit der Antwort aufgezeichnet</translation>
    </message>
    <message>
        <source>Edit the Query</source>
        <translation>Anfrage bearbeiten</translation>
    </message>
    <message>
        <source>The meaning is the same: keep them</source>
        <translation>Die Bedeutung ist gleich: Labels behalten</translation>
    </message>
    <message>
        <source>Set them aside, and reopen their tasks</source>
        <translation>Labels beiseitelegen und ihre Aufgaben wieder öffnen</translation>
    </message>
    <message>
        <source>Intent %1</source>
        <translation>Absicht %1</translation>
    </message>
    <message>
        <source>Gold answers</source>
        <translation>Gold-Antworten</translation>
    </message>
    <message>
        <source>none; separate several with semicolons</source>
        <translation>keine; mehrere mit Semikolon trennen</translation>
    </message>
    <message>
        <source>Response of %1</source>
        <translation>Antwort von %1</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. To correct the others, import a corrected file.</source>
        <translation>Nur die ersten %1 werden angezeigt. Um die übrigen zu korrigieren, importieren Sie eine korrigierte Datei.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>Gold-Label</translation>
    </message>
    <message>
        <source>Labels were made on the old text: %1.</source>
        <translation>Zum alten Text wurden Labels vergeben: %1.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Star All That Match (%L1)</source>
        <translation>Allen Treffern einen Stern geben (%L1)</translation>
    </message>
    <message>
        <source>Unstar All That Match (%L1)</source>
        <translation>Stern bei allen Treffern entfernen (%L1)</translation>
    </message>
    <message>
        <source>Withdraw the Selected (%L1)…</source>
        <translation>Ausgewählte zurückziehen (%L1)…</translation>
    </message>
    <message>
        <source>Withdraw All That Match (%L1)…</source>
        <translation>Alle Treffer zurückziehen (%L1)…</translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %Ln query(s)? They will no longer be served, counted or exported. Their labels are kept, and you can restore them under Study ▸ History.</source>
        <translation>
            <numerusform>%Ln Anfrage zurückziehen? Sie wird nicht mehr vorgelegt, gezählt oder exportiert. Ihre Labels bleiben erhalten, und unter Studie ▸ Verlauf lässt sie sich wiederherstellen.</numerusform>
            <numerusform>%Ln Anfragen zurückziehen? Sie werden nicht mehr vorgelegt, gezählt oder exportiert. Ihre Labels bleiben erhalten, und unter Studie ▸ Verlauf lassen sie sich wiederherstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imports, edits and model jobs</source>
        <translation>Importe, Bearbeitungen und Modell-Jobs</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Their labels are kept, and count again once they are restored.</source>
        <translation>Ihre Labels bleiben erhalten und zählen nach dem Wiederherstellen wieder.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>It brought</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Undo history entry %1 (%2)? It brought in %3.</source>
        <translation>Nummer %1, %2, rückgängig machen? Der Eintrag umfasst: %3.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more text(s)</source>
        <translation>
            <numerusform>%Ln weiterer Text</numerusform>
            <numerusform>%Ln weitere Texte</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold labels, weights, kinds or meta differ.</source>
        <translation>Gold-Labels, Gewichte, Arten oder meta weichen ab.</translation>
    </message>
    <message>
        <source>The File Differs from the Study</source>
        <translation>Die Datei weicht von der Studie ab</translation>
    </message>
    <message>
        <source>The study&apos;s text and the file&apos;s</source>
        <translation>Der Text der Studie und der der Datei</translation>
    </message>
    <message>
        <source>Correct the study. The meaning is the same, so keep the labels</source>
        <translation>Studie korrigieren. Die Bedeutung ist gleich, daher die Labels behalten</translation>
    </message>
    <message>
        <source>Correct the study. Set the labels aside, and reopen their tasks</source>
        <translation>Studie korrigieren. Die Labels beiseitelegen und ihre Aufgaben wieder öffnen</translation>
    </message>
    <message>
        <source>Add them as further intents and candidates</source>
        <translation>Als weitere Absichten und Kandidaten hinzufügen</translation>
    </message>
    <message>
        <source>The study&apos;s text (−) and the file&apos;s (+)</source>
        <translation>Der Text der Studie (−) und der der Datei (+)</translation>
    </message>
    <message>
        <source>The study has no labels on the old text, but packs that you have sent out may have some.</source>
        <translation>Die Studie hat keine Labels zum alten Text. Ausgegebene Pakete können welche enthalten.</translation>
    </message>
    <message>
        <source>Nothing was imported, because a text in the file differs from the one in the study.</source>
        <translation>Es wurde nichts importiert, weil die Datei etwas anders formuliert als die Studie.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Zurückgezogen: %1</translation>
    </message>
    <message>
        <source>--cert and --key go together.</source>
        <translation>--cert und --key müssen zusammen angegeben werden.</translation>
    </message>
    <message>
        <source>The study has no endpoint at %1.</source>
        <translation>Die Studie hat keinen Endpunkt unter %1.</translation>
    </message>
    <message>
        <source>Annotators get no live answers from %1 until you allow it with --approve.</source>
        <translation>Annotatoren erhalten keine Live-Antworten von %1, bis Sie es mit --approve erlauben.</translation>
    </message>
    <message>
        <source>Serving at %1. Make links with “secondturn invite”, and stop with Ctrl+C.</source>
        <translation>Der Server läuft unter %1. Erstellen Sie Links mit „secondturn invite“, und beenden Sie ihn mit Strg+C.</translation>
    </message>
    <message>
        <source>The study has no open link.</source>
        <translation>Die Studie hat keinen offenen Link.</translation>
    </message>
    <message>
        <source>The open link now accepts no new participants. Those who have already joined can finish.</source>
        <translation>Der offene Link nimmt niemanden mehr auf. Wer einen Platz hat, kann die Arbeit abschließen.</translation>
    </message>
    <message>
        <source>The links of %1 no longer work. Their labels are kept.</source>
        <translation>Die Links von %1 funktionieren nicht mehr. Die Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>Give either the names of annotators or --open.</source>
        <translation>Geben Sie entweder die Namen von Annotatoren oder --open an.</translation>
    </message>
    <message>
        <source>--%1 goes with --open.</source>
        <translation>--%1 geht nur zusammen mit --open.</translation>
    </message>
    <message>
        <source>Set how many labels each task gets. With 0 there is no limit.</source>
        <translation>Festlegen, wie viele Labels jede Aufgabe erhält. Bei 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Serve the study to annotators&apos; browsers.</source>
        <translation>Die Studie für die Browser der Annotatoren bereitstellen.</translation>
    </message>
    <message>
        <source>The IP address to listen on. By default only this computer can connect.</source>
        <translation>Die IP-Adresse, an der Verbindungen angenommen werden. Standardmäßig kann sich nur dieser Computer verbinden.</translation>
    </message>
    <message>
        <source>By default %1. With 0 a free one is picked.</source>
        <translation>Standardmäßig %1. Bei 0 wird ein freier Port gewählt.</translation>
    </message>
    <message>
        <source>Serve HTTPS with this certificate, in PEM.</source>
        <translation>HTTPS mit diesem Zertifikat im PEM-Format anbieten.</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>Der private Schlüssel des Zertifikats.</translation>
    </message>
    <message>
        <source>Allow unencrypted HTTP beyond this computer.</source>
        <translation>Unverschlüsseltes HTTP über diesen Computer hinaus erlauben.</translation>
    </message>
    <message>
        <source>How long a task stays reserved after the annotator&apos;s page stops responding. By default %1.</source>
        <translation>Wie lange eine Aufgabe für eine Seite reserviert bleibt, die sich nicht mehr meldet. Standardmäßig %1.</translation>
    </message>
    <message>
        <source>Allow live answers from this endpoint of the study, from now on.</source>
        <translation>Live-Antworten von diesem Endpunkt der Studie ab jetzt erlauben.</translation>
    </message>
    <message>
        <source>The most live answers for one annotator. By default %1.</source>
        <translation>Die Höchstzahl an Live-Antworten für einen Annotator. Standardmäßig %1.</translation>
    </message>
    <message>
        <source>Make or revoke the links by which people label.</source>
        <translation>Die Links, über die annotiert wird, erstellen oder widerrufen.</translation>
    </message>
    <message>
        <source>The address at which annotators reach the server.</source>
        <translation>Die Adresse, unter der Annotatoren den Server erreichen.</translation>
    </message>
    <message>
        <source>Revoke these people&apos;s links or, with --open, the open links.</source>
        <translation>Die Links dieser Personen widerrufen, oder mit --open die offenen Links.</translation>
    </message>
    <message>
        <source>Make one link for a crowd, which gives a place to each new participant.</source>
        <translation>Einen Link für eine Crowd erstellen, der jedem neuen Teilnehmer einen Platz gibt.</translation>
    </message>
    <message>
        <source>The parameter in which the platform gives a participant&apos;s id. By default PROLIFIC_PID.</source>
        <translation>Der Parameter, in dem die Plattform die ID eines Teilnehmers übergibt. Standardmäßig PROLIFIC_PID.</translation>
    </message>
    <message>
        <source>A text or Markdown file that participants must agree to first.</source>
        <translation>Eine Text- oder Markdown-Datei, der Teilnehmer zuerst zustimmen müssen.</translation>
    </message>
    <message>
        <source>The share of the practice tasks that a participant must pass. By default 0.5.</source>
        <translation>Der Anteil der Übungsaufgaben, den ein Teilnehmer bestehen muss. Standardmäßig 0.5.</translation>
    </message>
    <message>
        <source>Where participants go when they have finished.</source>
        <translation>Wohin Teilnehmer weitergeleitet werden, wenn sie fertig sind.</translation>
    </message>
    <message>
        <source>Where participants go if they don&apos;t pass the practice.</source>
        <translation>Wohin weitergeleitet wird, wer die Übung nicht besteht.</translation>
    </message>
    <message>
        <source>Write the details needed to pay a crowd to this CSV file.</source>
        <translation>Die Angaben zur Bezahlung einer Crowd in diese CSV-Datei schreiben.</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Sie haben so viele Live-Antworten erhalten, wie die Studie in einer Stunde erlaubt.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>Der Assistent kann gerade nicht antworten. Sagen Sie der Studienleitung Bescheid, wenn das anhält.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 erledigt</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Gerade ist nichts frei</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Die übrigen Aufgaben werden gerade von anderen bearbeitet. Wird eine frei, erscheint sie hier.</translation>
    </message>
    <message>
        <source>The id parameter must be a short name such as PROLIFIC_PID, not “%1”.</source>
        <translation>Der ID-Parameter muss ein kurzer Name wie PROLIFIC_PID sein, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>“%1” is not an address that begins with https:// or http://.</source>
        <translation>„%1“ ist keine Adresse, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give the one that annotators will open, such as https://label.example.org/.</source>
        <translation>„%1“ ist keine Adresse einer Seite. Geben Sie die an, die Annotatoren öffnen werden, etwa https://label.example.org/.</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Next, send people links under Share, or assign the tasks. Anyone with no assignment gets the tasks that most need labels.</source>
        <translation>Senden Sie als Nächstes unter Teilen Links an die Beteiligten, oder weisen Sie die Aufgaben zu. Wer keine Zuweisung hat, erhält, was am dringendsten ein Label braucht.</translation>
    </message>
    <message>
        <source>Missing: %L1.</source>
        <translation>Fehlend: %L1.</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>der Text ist länger als %L1 Zeichen</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>ein Grund ist erforderlich</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>diese Aktion gibt es nicht</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Es gab zu viele Zugriffe. Warten Sie einen Moment.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Die Studie ließ sich gerade nicht speichern oder lesen. Versuchen Sie es erneut, und sagen Sie der Studienleitung Bescheid, wenn das anhält.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Der Link ist vielleicht unvollständig oder wurde widerrufen. Bitten Sie die Studienleitung um einen neuen.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Ein Annotator hat keine Live-Antwort erhalten. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Alle Plätze in dieser Studie sind vergeben.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>In diesem Link fehlt Ihre Teilnehmer-ID. Öffnen Sie ihn über die Plattform, die Sie eingeladen hat.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Diese ID hat bereits einen Platz. Machen Sie in dem Browser weiter, in dem Sie begonnen haben, oder bitten Sie die Studienleitung um einen eigenen Link.</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Tippen Sie die Wörter in der Anfrage an. Erneutes Tippen hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Wie mehrdeutig die Anfrage ist; später, wie ein Gespräch endete</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Details der Karte</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Es besteht keine Verbindung zur Studie. Ihre Eingaben bleiben erhalten, und die Seite macht von selbst weiter, sobald die Verbindung wieder steht.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Dieser Link funktioniert nicht</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Ich stimme zu und möchte teilnehmen</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Zurück zur Plattform</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>die Liste hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>%1 and %2 can&apos;t be read as a certificate and its key in PEM (%3).</source>
        <translation>%1 und %2 lassen sich nicht als Zertifikat und zugehöriger Schlüssel im PEM-Format lesen (%3).</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for all of its networks.</source>
        <translation>„%1“ ist keine IP-Adresse. Verwenden Sie 127.0.0.1 nur für diesen Computer oder 0.0.0.0 für alle seine Netzwerke.</translation>
    </message>
    <message>
        <source>Plain HTTP would carry links and labels over the network unencrypted. Give --cert and --key, serve on 127.0.0.1 behind a proxy or a tunnel, or add --plain-http on a network that you trust.</source>
        <translation>Einfaches HTTP würde Links und Labels unverschlüsselt über das Netzwerk senden. Geben Sie --cert und --key an, betreiben Sie den Server auf 127.0.0.1 hinter einem Proxy oder Tunnel, oder fügen Sie in einem Netzwerk, dem Sie vertrauen, --plain-http hinzu.</translation>
    </message>
    <message>
        <source>this query has no id, so --update can&apos;t tell which one it corrects. Correct it in Browse or, if it is new, import without --update</source>
        <translation>diese Anfrage hat keine ID, daher kann --update nicht erkennen, welche sie korrigiert. Korrigieren Sie sie unter „Durchsuchen“, oder importieren Sie ohne --update, falls sie neu ist</translation>
    </message>
    <message>
        <source>A label that is set aside stays set aside when a file repeats it. To keep labels when you correct a text, import the correction with --update --keep-labels.</source>
        <translation>Ein beiseitegelegtes Label bleibt beiseitegelegt, wenn eine Datei es wiederholt. Um Labels bei einer Korrektur zu behalten, importieren Sie diese mit --update --keep-labels.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln addition(s) belong to a withdrawn query or system, and are withdrawn too.</source>
        <translation>
            <numerusform>%Ln Ergänzung gehört zu einer zurückgezogenen Anfrage oder einem zurückgezogenen System und ist ebenfalls zurückgezogen.</numerusform>
            <numerusform>%Ln Ergänzungen gehören zu zurückgezogenen Anfragen oder Systemen und sind ebenfalls zurückgezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damage also hides how many labels there were, so any number may be missing.</source>
        <translation>Wegen des Schadens ist auch unbekannt, wie viele Labels es gab, daher können beliebig viele fehlen.</translation>
    </message>
    <message>
        <source>Some labels that were set aside or overruled may count again.</source>
        <translation>Manche Labels, die beiseitegelegt oder verworfen waren, zählen möglicherweise wieder.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Geben Sie Ihre Arbeit ab, und senden Sie diese Datei an die Studienleitung.</translation>
    </message>
    <message>
        <source>labels per task, for people with no assignment</source>
        <translation>Labels je Aufgabe, für Personen ohne Zuweisung</translation>
    </message>
    <message>
        <source>Each missing label is then reserved for one person at a time. 0 sets no limit.</source>
        <translation>Eine Aufgabe wird dann für jedes fehlende Label an jeweils eine Person vergeben. Bei 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Others can connect only through a tunnel or a proxy that you set up. Enter its address as the address for the links.</source>
        <translation>Andere kommen nur über einen Tunnel oder Proxy hinein, den Sie einrichten. Geben Sie dessen Adresse für die Links an.</translation>
    </message>
    <message>
        <source>Anyone who can listen in on this network could read the tasks and use the links. Choose this only on a network that you trust.</source>
        <translation>Wer in diesem Netzwerk mithören kann, könnte die Aufgaben lesen und die Links benutzen. Wählen Sie das nur in einem Netzwerk, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Give the paths of a certificate and its key in PEM, and the address that the certificate is for.</source>
        <translation>Geben Sie die Pfade eines Zertifikats und seines Schlüssels im PEM-Format an sowie die Adresse, für die das Zertifikat gilt.</translation>
    </message>
    <message>
        <source>Share the Study</source>
        <translation>Studie teilen</translation>
    </message>
    <message>
        <source>Start Sharing</source>
        <translation>Teilen starten</translation>
    </message>
    <message>
        <source>Who can connect</source>
        <translation>Wer sich verbinden kann</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>The network, unencrypted</source>
        <translation>Das Netzwerk, unverschlüsselt</translation>
    </message>
    <message>
        <source>The network, with a certificate</source>
        <translation>Das Netzwerk, mit Zertifikat</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Address for the links</source>
        <translation>Adresse für die Links</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>Die dieses Computers</translation>
    </message>
    <message>
        <source>Labels for each task</source>
        <translation>Labels je Aufgabe</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Link for a Crowd</source>
        <translation>Link für eine Crowd</translation>
    </message>
    <message>
        <source>Make the Link</source>
        <translation>Link erstellen</translation>
    </message>
    <message>
        <source>Parameter with the participant&apos;s id</source>
        <translation>Parameter mit der Teilnehmer-ID</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Tasks for each participant</source>
        <translation>Aufgaben je Teilnehmer</translation>
    </message>
    <message>
        <source>Practice tasks to pass, in percent</source>
        <translation>Zu bestehende Übungsaufgaben, in Prozent</translation>
    </message>
    <message>
        <source>Address after finishing</source>
        <translation>Adresse nach dem Abschluss</translation>
    </message>
    <message>
        <source>Address after failing the practice</source>
        <translation>Adresse nach nicht bestandener Übung</translation>
    </message>
    <message>
        <source>What participants must agree to first</source>
        <translation>Wozu Teilnehmer zuerst ihre Zustimmung geben müssen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>The text below has been copied to the clipboard. A link works like a password, so send it only to those it is for. The study keeps no copy, but you can make another link.</source>
        <translation>Dies liegt in der Zwischenablage. Ein Link wirkt wie ein Passwort, senden Sie ihn also nur an die, für die er bestimmt ist. Die Studie behält keine Kopie, aber Sie können einen neuen erstellen.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Copy a Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Save the Table for Paying…</source>
        <translation>Tabelle für die Bezahlung speichern…</translation>
    </message>
    <message>
        <source>Names to invite, with commas</source>
        <translation>Einzuladende Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Working now</source>
        <translation>Arbeitet gerade</translation>
    </message>
    <message>
        <source>Has a link</source>
        <translation>Hat einen Link</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Abgesendet</translation>
    </message>
    <message>
        <source>The study is shared at %1 for as long as it is open here.</source>
        <translation>Die Studie wird unter %1 geteilt, solange sie hier geöffnet ist.</translation>
    </message>
    <message>
        <source>Share the study, and people can label it in their browsers, with nothing to install.</source>
        <translation>Teilen Sie die Studie, dann können andere sie im Browser annotieren, ohne etwas zu installieren.</translation>
    </message>
    <message>
        <source>Working now: %L1.</source>
        <translation>Gerade aktiv: %L1.</translation>
    </message>
    <message>
        <source>Places taken: %L1 of %L2.</source>
        <translation>Vergebene Plätze: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>Teilen beenden</translation>
    </message>
    <message>
        <source>Start Sharing…</source>
        <translation>Teilen starten…</translation>
    </message>
    <message>
        <source>Close the Crowd&apos;s Link</source>
        <translation>Crowd-Link schließen</translation>
    </message>
    <message>
        <source>Link for a Crowd…</source>
        <translation>Link für eine Crowd…</translation>
    </message>
    <message>
        <source>All links of %1 will stop working at once. Their labels are kept.</source>
        <translation>Alle Links von %1 werden sofort ungültig. Die Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>The link will accept no new participants. Those who have already joined can finish.</source>
        <translation>Der Link wird niemanden mehr aufnehmen. Wer einen Platz hat, kann die Arbeit abschließen.</translation>
    </message>
    <message>
        <source>Save the Table for Paying</source>
        <translation>Tabelle für die Bezahlung speichern</translation>
    </message>
    <message>
        <source>Saved %1. It holds the platform&apos;s ids, which are personal data.</source>
        <translation>%1 wurde gespeichert. Die Datei enthält die IDs der Plattform, und das sind personenbezogene Daten.</translation>
    </message>
    <message>
        <source>People can label from a link under Share. Or assign the tasks, send everyone their pack, and merge what they hand in. If someone drops out, merge their work, assign again without them, and make new packs.</source>
        <translation>Andere können über einen Link annotieren, den Sie unter Teilen erstellen. Oder weisen Sie die Aufgaben zu, senden Sie allen ihr Paket, und führen Sie zusammen, was sie abgeben. Wenn jemand ausfällt, führen Sie die Arbeit dieser Person zusammen, weisen Sie ohne sie neu zu, und erstellen Sie neue Pakete.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>Die Rohansicht zeigt dieses Ergebnis vollständig</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>Die Studie wird gerade geteilt. Annotatoren verlieren nichts, können aber erst weitermachen, wenn Sie sie wieder teilen.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Teilen beenden und schließen</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows %2 who share work with many others.</source>
        <translation>Von %L1 Annotatoren werden %2 gezeigt, die mit vielen anderen gemeinsame Aufgaben haben.</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows those with the lowest and the highest values.</source>
        <translation>Von %L1 Annotatoren werden die mit den niedrigsten und den höchsten Werten gezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>Agreement leaves out %Ln hidden check(s) that more than 20 annotators have seen.</source>
        <translation>
            <numerusform>Die Übereinstimmung lässt %Ln verdeckte Kontrolle aus, die mehr als 20 Annotatoren erhalten haben.</numerusform>
            <numerusform>Die Übereinstimmung lässt %Ln verdeckte Kontrollen aus, die mehr als 20 Annotatoren erhalten haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to write, which is Parquet if its name ends in .parquet. For hub, a folder.</source>
        <translation>Die zu schreibende Datei. Endet ihr Name auf .parquet, wird Parquet geschrieben. Bei hub ein Ordner.</translation>
    </message>
    <message>
        <source>With first, the file&apos;s rankings become first impressions. By default they are final.</source>
        <translation>Mit first werden die Rangfolgen der Datei zu ersten Eindrücken. Standardmäßig sind sie endgültig.</translation>
    </message>
    <message>
        <source>With submitted, responses in an Argilla file that have no status count as submitted.</source>
        <translation>Mit submitted zählt jede Antwort in einer Argilla-Datei, die keinen Status angibt.</translation>
    </message>
    <message>
        <source>How many tasks each participant does. --open needs it.</source>
        <translation>Wie viele Aufgaben jeder Teilnehmer bearbeitet. Für --open erforderlich.</translation>
    </message>
    <message>
        <source>How many participants it takes. --open needs it.</source>
        <translation>Wie viele Teilnehmer aufgenommen werden. Für --open erforderlich.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Danke, dass Sie es versucht haben</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Für Sie gibt es keine weiteren Aufgaben. Ihre Antworten in der Übung wichen zu stark von den Musterlösungen der Studie ab, oder Sie haben zu viele Aufgaben übersprungen.</translation>
    </message>
    <message>
        <source>The study can&apos;t be served at %1, port %2 (%3). If the port is taken, choose another.</source>
        <translation>Die Studie kann unter %1, Port %2, nicht bereitgestellt werden (%3). Falls der Port belegt ist, wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Pairs to test a reward model (RewardBench)</source>
        <translation>Paare zum Testen eines Reward-Modells (RewardBench)</translation>
    </message>
    <message>
        <source>A dataset for the Hugging Face Hub</source>
        <translation>Ein Datensatz für den Hugging Face Hub</translation>
    </message>
    <message>
        <source>Every judgment, as an Excel workbook</source>
        <translation>Alle Urteile als Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>%1 holds other files, such as %2. Choose a new or empty folder.</source>
        <translation>%1 enthält andere Dateien, etwa %2. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be made.</source>
        <translation>%1 kann nicht als Ordner angelegt werden.</translation>
    </message>
    <message>
        <source>A workbook holds up to %L1 rows. Use a filter, or export as csv.</source>
        <translation>Eine Arbeitsmappe fasst höchstens %L1 Zeilen. Verwenden Sie einen Filter oder exportieren Sie als csv.</translation>
    </message>
    <message>
        <source>A cell of a workbook holds up to %L1 characters, and “%2” of the query %3 has more. Leave it out with a filter, or export as csv.</source>
        <translation>Eine Zelle einer Arbeitsmappe fasst höchstens %L1 Zeichen, und „%2“ der Anfrage %3 hat mehr. Lassen Sie die Anfrage mit einem Filter aus oder exportieren Sie als csv.</translation>
    </message>
    <message>
        <source>The plug-in for Parquet can&apos;t be loaded (%1). Install SecondTurn again.</source>
        <translation>Das Plug-in für Parquet kann nicht geladen werden (%1). Installieren Sie SecondTurn erneut.</translation>
    </message>
    <message>
        <source>row %1 is larger than the limit of %2 MiB, or is nested too deeply</source>
        <translation>Zeile %1 überschreitet die Grenze von %2 MiB oder ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it is an encrypted Parquet file. Write a copy without encryption</source>
        <translation>das ist eine verschlüsselte Parquet-Datei. Schreiben Sie eine Kopie ohne Verschlüsselung</translation>
    </message>
    <message>
        <source>it is a Parquet file, which can&apos;t be read from an archive or a pipe. Unpack it first</source>
        <translation>das ist eine Parquet-Datei, die nicht aus einem Archiv oder einer Pipe gelesen werden kann. Entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the data. Fetch the real file, as with “git lfs pull”</source>
        <translation>das ist nur ein Git-LFS-Zeiger auf die Daten. Holen Sie die eigentliche Datei, etwa mit „git lfs pull“</translation>
    </message>
    <message>
        <source>this format is read twice, so it can&apos;t come from a pipe</source>
        <translation>dieses Format wird zweimal gelesen und kann daher nicht aus einer Pipe kommen</translation>
    </message>
    <message>
        <source>only one of the three winner columns can be 1</source>
        <translation>nur eine der drei Siegerspalten darf 1 sein</translation>
    </message>
    <message>
        <source>it has more responses than users</source>
        <translation>es gibt mehr Antworten als Nutzer</translation>
    </message>
    <message>
        <source>it doesn&apos;t say which responses are drafts or were discarded. Export the dataset with to_datasets() or to_hub(), which record this, or say that all were submitted.</source>
        <translation>die Datei gibt nicht an, welche Antworten Entwürfe sind oder verworfen wurden. Exportieren Sie den Datensatz mit to_datasets() oder to_hub(), die das festhalten, oder geben Sie an, dass alle abgesendet wurden.</translation>
    </message>
    <message>
        <source>Responses to pending records, which may be drafts and were left out (--responses submitted takes them): %L1.</source>
        <translation>Antworten zu offenen Einträgen, die Entwürfe sein könnten und ausgelassen wurden (--responses submitted übernimmt sie): %L1.</translation>
    </message>
    <message>
        <source>Drafts, which were left out: %L1.</source>
        <translation>Entwürfe, die ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>Cancelled or discarded labels, which were left out: %L1.</source>
        <translation>Abgebrochene oder verworfene Labels, die ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>Requests that failed, and gave no candidate: %L1.</source>
        <translation>Modellaufrufe, die fehlschlugen und keinen Kandidaten lieferten: %L1.</translation>
    </message>
    <message>
        <source>its Ranker has buckets, and the file doesn&apos;t say which holds the best responses.</source>
        <translation>der Ranker hat Buckets, und die Datei gibt nicht an, welcher die besten Antworten enthält.</translation>
    </message>
    <message>
        <source>Marked regions and relations, which were left out: %L1.</source>
        <translation>Markierte Bereiche und Relationen, die ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”. Import the batch&apos;s input file together with this one</source>
        <translation>die Studie hat keine Anfrage mit der ID „%1“. Importieren Sie die Eingabedatei des Batches zusammen mit dieser Datei</translation>
    </message>
    <message>
        <source>Its responses will join the study&apos;s queries by custom_id.</source>
        <translation>Die Antworten der Datei werden den Anfragen der Studie über custom_id zugeordnet.</translation>
    </message>
    <message>
        <source>it holds Potato&apos;s labels, but not the texts. Import it together with the data file that Potato was given</source>
        <translation>die Datei enthält die Labels von Potato, aber nicht die Texte. Importieren Sie sie zusammen mit der Datendatei, die Potato erhalten hat</translation>
    </message>
    <message>
        <source>the other files have no record with the id “%1”</source>
        <translation>die anderen Dateien haben keinen Eintrag mit der ID „%1“</translation>
    </message>
    <message>
        <source>Rejected or ignored tasks, whose labels were left out: %L1.</source>
        <translation>Abgelehnte oder ignorierte Aufgaben, deren Labels ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>The study lacks the question “%1”, so its answers were read as text. To keep their type, apply the set-up first.</source>
        <translation>Der Studie fehlt die Frage „%1“, daher wurden die Antworten darauf als Text gelesen. Damit ihr Typ erhalten bleibt, wenden Sie zuerst die Konfiguration an.</translation>
    </message>
    <message>
        <source>Edits of tags and first impressions that were left out, since these labels must be made before the intent is seen: %L1.</source>
        <translation>Änderungen an Tags und ersten Eindrücken, die ausgelassen wurden, weil beides festgelegt wird, bevor die Absicht zu sehen ist: %L1.</translation>
    </message>
    <message>
        <source>Judgments that were edited in the sheet, and are now revised: %L1.</source>
        <translation>Urteile, die in der Tabelle bearbeitet wurden und nun überarbeitet sind: %L1.</translation>
    </message>
    <message>
        <source>Queries with no intent, since no travelgym_data file of this import has their preferences: %L1.</source>
        <translation>Anfragen ohne Absicht, weil keine travelgym_data-Datei dieses Imports ihre Präferenzen enthält: %L1.</translation>
    </message>
    <message>
        <source>Labels that hold no answer, and were left out: %L1.</source>
        <translation>Labels, die keine Antwort enthalten und ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>the study has a question of this name, which doesn&apos;t take the answer “%1”. Import the files together, or into a new study</source>
        <translation>die Studie hat eine Frage dieses Namens, die die Antwort „%1“ nicht zulässt. Importieren Sie die Dateien zusammen oder in eine neue Studie</translation>
    </message>
    <message>
        <source>“%1” needs two responses side by side. Name their fields, as in --map candidate=FIELD</source>
        <translation>„%1“ braucht zwei Antworten nebeneinander. Geben Sie deren Felder an, etwa mit --map candidate=FIELD</translation>
    </message>
    <message>
        <source>its labels say “left” or “right”, and the file doesn&apos;t say which field was shown on the left.</source>
        <translation>die Labels lauten „left“ oder „right“, und die Datei gibt nicht an, welches Feld links gezeigt wurde.</translation>
    </message>
    <message>
        <source>“%1” names none of the responses. Name their fields, as in --map candidate=FIELD, or say what it means, as in --winner-codes &quot;%1=first&quot;</source>
        <translation>„%1“ bezeichnet keine der Antworten. Geben Sie deren Felder an, etwa mit --map candidate=FIELD, oder geben Sie an, was der Wert bedeutet, etwa mit --winner-codes &quot;%1=first&quot;</translation>
    </message>
    <message>
        <source>Rankings that match the order of the input, which some tools also store when nobody changed the ranking: %L1.</source>
        <translation>Rangfolgen in der Reihenfolge der Eingabe, wie manche Tools sie auch speichern, wenn niemand sie angerührt hat: %L1.</translation>
    </message>
    <message>
        <source>The field that Label Studio showed on the left</source>
        <translation>Das Feld, das Label Studio links gezeigt hat</translation>
    </message>
    <message>
        <source>The bucket of Label Studio&apos;s Ranker that holds the best</source>
        <translation>Der Bucket im Ranker von Label Studio, der die besten Antworten enthält</translation>
    </message>
    <message>
        <source>What Argilla&apos;s responses are, where the file doesn&apos;t say</source>
        <translation>Der Status der Antworten aus Argilla, wenn die Datei ihn nicht angibt</translation>
    </message>
    <message>
        <source>Choose one of these (--%1): %2</source>
        <translation>Wählen Sie einen dieser Werte (--%1): %2</translation>
    </message>
    <message>
        <source>Final rankings</source>
        <translation>Endgültige Rangfolgen</translation>
    </message>
    <message>
        <source>First impressions</source>
        <translation>Erste Eindrücke</translation>
    </message>
    <message>
        <source>it has first impressions of its own, so its rankings can&apos;t be read as first impressions</source>
        <translation>die Datei hat eigene erste Eindrücke, daher können ihre Rangfolgen nicht zu solchen werden</translation>
    </message>
    <message>
        <source>“%1” has ranked other responses to this query, and can have only one first impression of it. Give each comparison an id of its own</source>
        <translation>„%1“ hat schon andere Antworten auf diese Anfrage in eine Rangfolge gebracht und kann nur einen ersten Eindruck von ihr haben. Geben Sie jedem Vergleich eine eigene ID</translation>
    </message>
    <message>
        <source>Rankings that were read as first impressions: %L1.</source>
        <translation>Rangfolgen, die als erste Eindrücke gelesen wurden: %L1.</translation>
    </message>
    <message>
        <source>A first impression keeps only the ranking. Labels that lost something else, such as a note: %L1.</source>
        <translation>Ein erster Eindruck enthält nur seine Rangfolge. Labels, die mehr enthielten, etwa eine Notiz: %L1.</translation>
    </message>
    <message>
        <source>Labels that rank nothing, and were left out: %L1.</source>
        <translation>Labels, die keine Rangfolge enthalten und ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>It was used only to look up what the other files refer to.</source>
        <translation>Die Datei diente nur zum Nachschlagen dessen, worauf die anderen Dateien verweisen.</translation>
    </message>
    <message>
        <source>several datasets of the study have the id “%1”. Name one (--dataset)</source>
        <translation>die ID „%1“ kommt in mehreren Datensätzen der Studie vor. Geben Sie einen an (--dataset)</translation>
    </message>
    <message>
        <source>Annotators of this new study only play the second turn, and rank. The other steps can be switched on under Study ▸ Protocol.</source>
        <translation>Die Annotatoren dieser neuen Studie spielen nur die zweite Gesprächsrunde und bilden eine Rangfolge. Die anderen Schritte lassen sich unter Studie ▸ Protokoll einschalten.</translation>
    </message>
    <message>
        <source>%1 holds no Parquet, JSON or CSV file.</source>
        <translation>%1 enthält keine Parquet-, JSON- oder CSV-Datei.</translation>
    </message>
    <message>
        <source>%1 holds several datasets. Import one of these: %2</source>
        <translation>%1 enthält mehrere Datensätze. Importieren Sie einen davon: %2</translation>
    </message>
    <message>
        <source>Its rankings are</source>
        <translation>Die Rangfolgen sind</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Data (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;All files (*)</source>
        <translation>Daten (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Dataset</source>
        <translation>Leeren Ordner für den Datensatz wählen</translation>
    </message>
    <message>
        <source>Export As (a name that ends in .parquet gives Parquet)</source>
        <translation>Exportieren als (ein Name mit der Endung .parquet ergibt Parquet)</translation>
    </message>
    <message>
        <source>Also write every table into this folder, as CSV, Markdown and LaTeX.</source>
        <translation>Zusätzlich jede Tabelle als CSV, Markdown und LaTeX in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Name the score, as in --rule score:NAME.</source>
        <translation>Nennen Sie den Score, wie in --rule score:NAME.</translation>
    </message>
    <message>
        <source>The worst regressions: %1</source>
        <translation>Die größten Verschlechterungen: %1</translation>
    </message>
    <message>
        <source>--serve-first goes with --scores.</source>
        <translation>--serve-first geht nur zusammen mit --scores.</translation>
    </message>
    <message>
        <source>Its worst mistakes: %1</source>
        <translation>Seine gröbsten Fehler: %1</translation>
    </message>
    <message>
        <source>Queries that are now at the front of the queue: %L1.</source>
        <translation>Anfragen, die jetzt vorn in der Warteschlange stehen: %L1.</translation>
    </message>
    <message>
        <source>“%1” does not depend on labels, so more of them wouldn&apos;t narrow its interval.</source>
        <translation>„%1“ wird nicht aus Labels berechnet, daher würden weitere das Intervall nicht verengen.</translation>
    </message>
    <message>
        <source>Give one of --width and --systems.</source>
        <translation>Geben Sie genau eine der Optionen --width und --systems an.</translation>
    </message>
    <message>
        <source>No figure has an interval yet. Have a few dozen tasks labelled first.</source>
        <translation>Noch hat keine Kennzahl ein Intervall. Lassen Sie zuerst einige Dutzend Aufgaben annotieren.</translation>
    </message>
    <message>
        <source>There is no measure “%1”. The measures are: %2</source>
        <translation>Es gibt keine Kennzahl „%1“. Die Kennzahlen sind: %2</translation>
    </message>
    <message>
        <source>Compare system B with the baseline A, on the queries that they share.</source>
        <translation>System B mit der Baseline A vergleichen, auf ihren gemeinsamen Anfragen.</translation>
    </message>
    <message>
        <source>Exit with code 1 if B is worse on one of these measures (p &lt; 0.05), or if the measure is undefined.</source>
        <translation>Mit 1 enden, wenn B in einer dieser Kennzahlen schlechter ist (p &lt; 0,05) oder sie undefiniert ist.</translation>
    </message>
    <message>
        <source>Add a model&apos;s scores, from rows of id, candidate and score.</source>
        <translation>Die Scores eines Modells hinzufügen, aus Zeilen mit id, candidate und score.</translation>
    </message>
    <message>
        <source>What the scores are called in filters and audits.</source>
        <translation>Wie die Scores in Filtern und Prüfungen heißen.</translation>
    </message>
    <message>
        <source>The dataset, where several have the same id.</source>
        <translation>Der Datensatz, falls dieselbe ID in mehreren vorkommt.</translation>
    </message>
    <message>
        <source>Check a model judge, or a reward model&apos;s scores, against people&apos;s labels.</source>
        <translation>Ein Modell als Beurteiler oder die Scores eines Reward-Modells an den Labels von Menschen messen.</translation>
    </message>
    <message>
        <source>The annotator to test.</source>
        <translation>Der zu testende Annotator.</translation>
    </message>
    <message>
        <source>How far people may outperform the judge before it fails the test: 0.2 for experts, 0.15 (the default), or 0.1 for a crowd.</source>
        <translation>Der Vorsprung, den Menschen vor dem Beurteiler haben dürfen: 0.2 für Fachleute, 0.15 (Standard) oder 0.1 für Crowdworker.</translation>
    </message>
    <message>
        <source>The scores to audit.</source>
        <translation>Die zu prüfenden Scores.</translation>
    </message>
    <message>
        <source>Put this many of the scores&apos; worst mistakes at the front of the queue.</source>
        <translation>So viele ihrer gröbsten Fehler vorn in die Warteschlange stellen.</translation>
    </message>
    <message>
        <source>Say how many more labels and hours it takes to narrow an interval, or to tell two systems apart.</source>
        <translation>Angeben, wie viele weitere Labels und Stunden nötig sind, um ein Intervall zu verengen oder zwei Systeme zu unterscheiden.</translation>
    </message>
    <message>
        <source>The wanted width of the 95% interval, from end to end. 0.1 is ten percentage points.</source>
        <translation>Die gewünschte Gesamtbreite des 95&#xa0;%-Intervalls. 0.1 sind zehn Prozentpunkte.</translation>
    </message>
    <message>
        <source>The two systems to tell apart.</source>
        <translation>Die beiden Systeme, die unterschieden werden sollen.</translation>
    </message>
    <message>
        <source>Only this figure. With --systems it is win_rate by default.</source>
        <translation>Nur diese Kennzahl. Mit --systems ist win_rate der Standard.</translation>
    </message>
    <message>
        <source>The two systems to compare, the baseline first. By default the two that were compared most often.</source>
        <translation>Die beiden zu vergleichenden Systeme, die Baseline zuerst. Standard sind die, die am häufigsten aufeinandertrafen.</translation>
    </message>
    <message>
        <source>--%1 takes two systems, as in base,tuned.</source>
        <translation>--%1 erwartet zwei Systeme, wie in base,tuned.</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (zurückgezogen)</translation>
    </message>
    <message>
        <source>Give only one of --like and --duplicates.</source>
        <translation>Geben Sie nur eine der Optionen --like und --duplicates an.</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Ähnlich wie %1</translation>
    </message>
    <message>
        <source>%2 (%L1)</source>
        <translation>%2 (%L1)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>worst: the most failures first; score:NAME: the highest first; lowest:NAME: the lowest first.</source>
        <translation>worst: die meisten Fehler zuerst; score:NAME: die höchsten Werte zuerst; lowest:NAME: die niedrigsten zuerst.</translation>
    </message>
    <message>
        <source>Print queries with their dialogues and labels.</source>
        <translation>Anfragen mit ihren Dialogen und Labels ausgeben.</translation>
    </message>
    <message>
        <source>Group queries by theme, or find those that are alike.</source>
        <translation>Anfragen nach Thema gruppieren oder ähnliche finden.</translation>
    </message>
    <message>
        <source>List the queries that are most like this one.</source>
        <translation>Die Anfragen auflisten, die dieser am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>List the groups of near duplicates.</source>
        <translation>Die Gruppen von Beinahe-Duplikaten auflisten.</translation>
    </message>
    <message>
        <source>Print this many queries from each group (by default 3, or 20 with --like).</source>
        <translation>So viele Anfragen je Gruppe ausgeben (3, mit --like 20).</translation>
    </message>
    <message>
        <source>Compare by the embeddings of this server, in place of words.</source>
        <translation>Anhand der Embeddings dieses Servers statt anhand der Wörter vergleichen.</translation>
    </message>
    <message>
        <source>Which system goes wrong, and how?</source>
        <translation>Welches System macht Fehler, und welche?</translation>
    </message>
    <message>
        <source>A query can be in several columns.</source>
        <translation>Eine Anfrage kann in mehreren Spalten vorkommen.</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>This needs queries on which both systems have a candidate.</source>
        <translation>Dafür sind Anfragen nötig, zu denen beide Systeme einen Kandidaten haben.</translation>
    </message>
    <message>
        <source>%1, in percentage points, 95% interval</source>
        <translation>%1, in Prozentpunkten, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>How does each do?</source>
        <translation>Wie schneiden die beiden ab?</translation>
    </message>
    <message>
        <source>Rate, 95% interval</source>
        <translation>Quote, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Both are measured on the queries that they share.</source>
        <translation>Beide werden an ihren gemeinsamen Anfragen gemessen.</translation>
    </message>
    <message>
        <source>What has changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>How do replies, ratings and scores differ?</source>
        <translation>Wie unterscheiden sich Nutzerantworten, Bewertungen und Scores?</translation>
    </message>
    <message>
        <source>%1, 95% interval</source>
        <translation>%1, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>This needs dialogues, ratings or scores of both systems.</source>
        <translation>Dafür sind Dialoge, Bewertungen oder Scores beider Systeme nötig.</translation>
    </message>
    <message>
        <source>How often does %1 beat %2?</source>
        <translation>Wie oft gewinnt %1 gegen %2?</translation>
    </message>
    <message>
        <source>A tie counts as half a win. Questions are short, so adjusting for length also removes some of the effect of asking. Read both figures.</source>
        <translation>Ein Gleichstand zählt als halber Sieg. Rückfragen sind kurz; wer die Länge herausrechnet, rechnet daher auch einen Teil der Wirkung des Fragens heraus. Lesen Sie beide Werte.</translation>
    </message>
    <message>
        <source>This needs rankings of the two against each other.</source>
        <translation>Dafür sind Rangfolgen nötig, in denen beide aufeinandertreffen.</translation>
    </message>
    <message>
        <source>As ranked</source>
        <translation>Laut Rangfolge</translation>
    </message>
    <message>
        <source>At equal length</source>
        <translation>Bei gleicher Länge</translation>
    </message>
    <message>
        <source>Where do they differ most?</source>
        <translation>Wo unterscheiden sie sich am meisten?</translation>
    </message>
    <message>
        <source>Many slices were tried, with a false discovery rate of 5%. These were picked for their large differences, which are therefore likely to be overstated.</source>
        <translation>Es wurden viele Teilgruppen getestet, bei einer Falscherkennungsrate von 5&#xa0;%. Diese wurden wegen ihrer großen Unterschiede ausgewählt, daher überzeichnen ihre Intervalle den Effekt.</translation>
    </message>
    <message>
        <source>No slice of 20 queries or more shows a difference beyond both chance and the overall difference.</source>
        <translation>In keiner Teilgruppe ab 20 Anfragen ist der Unterschied überzufällig und zugleich größer als insgesamt.</translation>
    </message>
    <message>
        <source>May %1 stand in for a person?</source>
        <translation>Darf %1 einen Menschen ersetzen?</translation>
    </message>
    <message>
        <source>Alternative annotator test, ε = %L1</source>
        <translation>Alternative-Annotator-Test, ε = %L1</translation>
    </message>
    <message>
        <source>This can&apos;t be tested yet: %1.</source>
        <translation>Das lässt sich noch nicht testen: %1.</translation>
    </message>
    <message>
        <source>winning rate</source>
        <translation>Gewinnquote</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>How many labels did %1 save?</source>
        <translation>Wie viele Labels hat %1 eingespart?</translation>
    </message>
    <message>
        <source>Labels by people</source>
        <translation>Labels von Menschen</translation>
    </message>
    <message>
        <source>People alone would need this many more labels for an equally narrow interval.</source>
        <translation>So viele weitere bräuchten Menschen allein für ein ebenso schmales Intervall.</translation>
    </message>
    <message>
        <source>This needs a random sample labelled by both people and the judge, and further queries labelled only by the judge.</source>
        <translation>Dafür sind eine von beiden annotierte Zufallsstichprobe und weitere Anfragen nötig, die nur der Beurteiler annotiert hat.</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>%1, corrected for the errors of %2</source>
        <translation>%1, um die Fehler von %2 korrigiert</translation>
    </message>
    <message>
        <source>Prediction-powered estimate, 95% interval</source>
        <translation>Vorhersagegestützte Schätzung, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>People&apos;s labels measure the judge&apos;s bias, which is then taken off its estimate. Each query weighs the same.</source>
        <translation>Die Labels von Menschen messen die Verzerrung des Beurteilers, die dann von seiner Schätzung abgezogen wird. Jede Anfrage zählt gleich viel.</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>people alone</source>
        <translation>nur Menschen</translation>
    </message>
    <message>
        <source>judge alone</source>
        <translation>nur Beurteiler</translation>
    </message>
    <message>
        <source>This needs scores for two candidates of a query.</source>
        <translation>Dafür sind Scores für zwei Kandidaten einer Anfrage nötig.</translation>
    </message>
    <message>
        <source>Does %1 order pairs as the labels do?</source>
        <translation>Ordnet %1 die Paare so wie die Labels?</translation>
    </message>
    <message>
        <source>Share of pairs, 95% interval</source>
        <translation>Anteil der Paare, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>50% is chance. A score that follows first impressions falls below 50% on the pairs that the second turn reversed.</source>
        <translation>50&#xa0;% ist Zufall. Ein Score, der nach dem ersten Blick geht, liegt bei den Paaren darunter, die die zweite Gesprächsrunde umgekehrt hat.</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that have scores.</source>
        <translation>Dafür sind Rangfolgen von Kandidaten mit Scores nötig.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Reversed pairs</source>
        <translation>Umgekehrte Paare</translation>
    </message>
    <message>
        <source>What does %1 prefer?</source>
        <translation>Was bevorzugt %1?</translation>
    </message>
    <message>
        <source>A good score prefers the question on ambiguous queries and not on clear ones, and likes length no more than the labels do.</source>
        <translation>Ein guter Score bevorzugt die Rückfrage bei mehrdeutigen Anfragen, nicht aber bei eindeutigen, und belohnt Länge nicht stärker als die Labels.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>final rankings</source>
        <translation>endgültige Rangfolgen</translation>
    </message>
    <message>
        <source>Asking, when ambiguous</source>
        <translation>Fragen, wenn mehrdeutig</translation>
    </message>
    <message>
        <source>Asking, when clear</source>
        <translation>Fragen, wenn eindeutig</translation>
    </message>
    <message>
        <source>How does %1 score each system?</source>
        <translation>Wie bewertet %1 die einzelnen Systeme?</translation>
    </message>
    <message>
        <source>Mean score, 95% interval</source>
        <translation>Mittlerer Score, 95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Systems may have been scored on different queries. The Compare page uses only the queries that two of them share.</source>
        <translation>Die Scores der Systeme können von verschiedenen Anfragen stammen. Die Seite „Vergleichen“ nutzt nur die gemeinsamen.</translation>
    </message>
    <message>
        <source>None of these queries has this score.</source>
        <translation>Keine dieser Anfragen hat diesen Score.</translation>
    </message>
    <message>
        <source>The queries themselves</source>
        <translation>Die Anfragen selbst</translation>
    </message>
    <message>
        <source>Of %L1 shared queries, %4 does better on %L2 and worse on %L3.</source>
        <translation>Von %L1 gemeinsamen Anfragen schneidet %4 bei %L2 besser und bei %L3 schlechter ab.</translation>
    </message>
    <message>
        <source>It is better (p &lt; 0.05) in: %1.</source>
        <translation>Es ist besser (p &lt; 0,05) bei: %1.</translation>
    </message>
    <message>
        <source>It is worse (p &lt; 0.05) in: %1.</source>
        <translation>Es ist schlechter (p &lt; 0,05) bei: %1.</translation>
    </message>
    <message>
        <source>No measure shows it to be better or worse than %1.</source>
        <translation>Keine Kennzahl zeigt, dass es besser oder schlechter ist als %1.</translation>
    </message>
    <message>
        <source>The accuracy of %1 is undefined: %2.</source>
        <translation>Die Genauigkeit von %1 ist undefiniert: %2.</translation>
    </message>
    <message>
        <source>The accuracy of %1 against the final rankings is %2.</source>
        <translation>Die Genauigkeit von %1, gemessen an den endgültigen Rangfolgen, beträgt %2.</translation>
    </message>
    <message>
        <source>Queries on which it prefers a rejected candidate: %L1.</source>
        <translation>Anfragen, bei denen der Score einen abgelehnten Kandidaten bevorzugt: %L1.</translation>
    </message>
    <message>
        <source>Compare “%1” with a number, as in %1&gt;2. The signs are &lt;, &lt;=, =, &gt;= and &gt;, with no spaces around them.</source>
        <translation>Vergleichen Sie „%1“ mit einer Zahl, wie in %1&gt;2. Die Zeichen sind &lt;, &lt;=, =, &gt;= und &gt;, ohne Leerzeichen davor und danach.</translation>
    </message>
    <message>
        <source>“%1” must be followed by a number such as 0.5, with no space before it.</source>
        <translation>Auf „%1“ muss eine Zahl wie 0.5 folgen, ohne Leerzeichen davor.</translation>
    </message>
    <message>
        <source>Write a comparison with no spaces, as in length%1%2.</source>
        <translation>Schreiben Sie einen Vergleich ohne Leerzeichen, wie in length%1%2.</translation>
    </message>
    <message>
        <source>The filter&apos;s brackets don&apos;t match. To search for a bracket, put the text in quotation marks.</source>
        <translation>Die Klammern des Filters passen nicht zusammen. Um nach einer Klammer zu suchen, setzen Sie den Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The filter has more than 1,000 alternatives, or brackets more than 20 deep.</source>
        <translation>Der Filter hat mehr als 1.000 Alternativen oder mehr als 20 Klammerebenen.</translation>
    </message>
    <message>
        <source>OR needs something on both sides, and brackets can&apos;t be empty. To search for the word, write it in lower case.</source>
        <translation>OR braucht auf beiden Seiten einen Ausdruck, und Klammern dürfen nicht leer sein. Um nach dem Wort zu suchen, schreiben Sie es klein.</translation>
    </message>
    <message>
        <source>Decision to ask</source>
        <translation>Entscheidung zu fragen</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be compared: %2.</source>
        <translation>„%1“ lässt sich nicht vergleichen: %2.</translation>
    </message>
    <message>
        <source>%1 is worse than %2 on “%3”: %4 against %5, %6.</source>
        <translation>%1 ist bei „%3“ schlechter als %2: %4 gegenüber %5, %6.</translation>
    </message>
    <message>
        <source>these rankings can&apos;t tell the effect of length from that of the system</source>
        <translation>mit diesen Rangfolgen lässt sich der Einfluss der Länge nicht von dem des Systems trennen</translation>
    </message>
    <message>
        <source>No query here has a candidate of both systems.</source>
        <translation>Hier hat keine Anfrage Kandidaten beider Systeme.</translation>
    </message>
    <message>
        <source>it needs 30 items that a person shares with the judge and with another person</source>
        <translation>es sind 30 Elemente nötig, die eine Person mit dem Beurteiler und einer weiteren Person gemeinsam hat</translation>
    </message>
    <message>
        <source>%1 may stand in for a person on: %2.</source>
        <translation>%1 darf einen Menschen ersetzen bei: %2.</translation>
    </message>
    <message>
        <source>%1 may not stand in for a person on: %2.</source>
        <translation>%1 darf einen Menschen nicht ersetzen bei: %2.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be tested yet on: %2, since %3.</source>
        <translation>%1 lässt sich noch nicht testen bei: %2, denn %3.</translation>
    </message>
    <message>
        <source>%1 has no labels on these queries.</source>
        <translation>%1 hat keine Labels zu diesen Anfragen.</translation>
    </message>
    <message>
        <source>The test&apos;s authors advise three people or more, and there are fewer here.</source>
        <translation>Die Autoren des Tests empfehlen mindestens drei Personen, und hier sind es weniger.</translation>
    </message>
    <message>
        <source>Combined with people&apos;s labels, the judge&apos;s are worth %L1 to %L2 more labels by people, depending on the figure.</source>
        <translation>Mit denen der Menschen kombiniert, sind seine Labels je nach Kennzahl so viel wert wie %L1 bis %L2 weitere von Menschen.</translation>
    </message>
    <message>
        <source>the order of import</source>
        <translation>der Importreihenfolge</translation>
    </message>
    <message>
        <source>a priority</source>
        <translation>einer Priorität</translation>
    </message>
    <message>
        <source>the score “%1”</source>
        <translation>dem Score „%1“</translation>
    </message>
    <message>
        <source>the queries that people labelled are not a random sample, but follow %1</source>
        <translation>die von Menschen annotierten Anfragen sind keine Zufallsstichprobe, sondern folgen %1</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>the two were never ranked against each other</source>
        <translation>die beiden trafen in keiner Rangfolge aufeinander</translation>
    </message>
    <message>
        <source>none of its candidates has a value for this</source>
        <translation>keiner seiner Kandidaten hat diesen Score</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>Übereinstimmung: %1</translation>
    </message>
    <message>
        <source>no final ranking decides a pair that has scores</source>
        <translation>keine endgültige Rangfolge entscheidet ein Paar mit Scores</translation>
    </message>
    <message>
        <source>no first impression decides a pair that has scores</source>
        <translation>kein erster Eindruck entscheidet ein Paar mit Scores</translation>
    </message>
    <message>
        <source>the second turn reversed no pair that has scores</source>
        <translation>die zweite Gesprächsrunde hat kein Paar mit Scores umgekehrt</translation>
    </message>
    <message>
        <source>no ambiguous query has scores for a question and an answer</source>
        <translation>keine mehrdeutige Anfrage hat Scores für eine Rückfrage und eine Antwort</translation>
    </message>
    <message>
        <source>no clear query has scores for a question and an answer</source>
        <translation>keine eindeutige Anfrage hat Scores für eine Rückfrage und eine Antwort</translation>
    </message>
    <message>
        <source>no two scored candidates differ in length</source>
        <translation>keine zwei Kandidaten mit Scores unterscheiden sich in der Länge</translation>
    </message>
    <message>
        <source>A filter selects whole queries, so the other systems on them are counted too, except in the failures.</source>
        <translation>Ein Filter wählt ganze Anfragen aus, daher zählen auch die anderen Systeme dieser Anfragen mit, außer bei den Fehlern.</translation>
    </message>
    <message>
        <source>Of %L1 tasks, %L2 were judged, and %L3 of those by two annotators or more.</source>
        <translation>Von %L1 Aufgaben wurden %L2 beurteilt, davon %L3 von mindestens zwei Annotatoren.</translation>
    </message>
    <message>
        <source>The queue is ordered by the score “%1”, so the judged tasks are no random sample.</source>
        <translation>Die Warteschlange ist nach dem Score „%1“ geordnet, daher sind die beurteilten Aufgaben keine Zufallsstichprobe.</translation>
    </message>
    <message>
        <source>The queue is in random order, with the seed %1.</source>
        <translation>Die Warteschlange ist zufällig geordnet, mit dem Seed %1.</translation>
    </message>
    <message>
        <source>The queue is in the order of import, so the judged tasks are no random sample.</source>
        <translation>Die Warteschlange folgt der Importreihenfolge, daher sind die beurteilten Aufgaben keine Zufallsstichprobe.</translation>
    </message>
    <message>
        <source>Known answers served as hidden checks on %L1 tasks, and as practice, which is not counted, on %L2.</source>
        <translation>Musterlösungen dienten bei %L1 Aufgaben als verdeckte Kontrolle und bei %L2 als Übung, die nicht mitzählt.</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln further annotator(s) or model(s) are excluded.</source>
        <translation>
            <numerusform>Die Labels von %Ln weiteren Annotator oder Modell sind ausgeschlossen.</numerusform>
            <numerusform>Die Labels von %Ln weiteren Annotatoren oder Modellen sind ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quality checks flag %Ln of the counted annotators.</source>
        <translation>
            <numerusform>Bei den Qualitätskontrollen fällt %Ln der gezählten Annotatoren auf.</numerusform>
            <numerusform>Bei den Qualitätskontrollen fallen %Ln der gezählten Annotatoren auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annotators skipped a task %Ln time(s).</source>
        <translation>
            <numerusform>Annotatoren haben %Ln-mal eine Aufgabe übersprungen.</numerusform>
            <numerusform>Annotatoren haben %Ln-mal eine Aufgabe übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the whole study, %L1 queries and %L2 candidates were withdrawn, and %L3 labels were set aside after their text changed.</source>
        <translation>In der gesamten Studie wurden %L1 Anfragen und %L2 Kandidaten zurückgezogen und %L3 Labels beiseitegelegt, nachdem sich der zugehörige Text geändert hatte.</translation>
    </message>
    <message>
        <source>Two systems are compared on the queries that they share, by McNemar&apos;s exact test where each query gives one yes or no, and otherwise by a t-test clustered by query, without correction for the number of measures. Length is controlled by logistic regression, and slices by the Benjamini-Hochberg procedure at 5%.</source>
        <translation>Zwei Systeme werden auf ihren gemeinsamen Anfragen verglichen: mit dem exakten McNemar-Test, wo jede Anfrage ein Ja oder Nein liefert, sonst mit einem nach Anfragen geclusterten t-Test, ohne Korrektur für die Zahl der Kennzahlen. Die Länge wird durch logistische Regression kontrolliert, die Teilgruppen durch das Benjamini-Hochberg-Verfahren bei 5&#xa0;%.</translation>
    </message>
    <message>
        <source>The queries come from these datasets: %1.</source>
        <translation>Die Anfragen stammen aus diesen Datensätzen: %1.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 im Vergleich zu %2</translation>
    </message>
    <message>
        <source>Audit of the judge %1</source>
        <translation>Prüfung des Beurteilers %1</translation>
    </message>
    <message>
        <source>Audit of the score %1</source>
        <translation>Prüfung des Scores %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>First response</source>
        <translation>Erste Antwort</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>There is no forecast: %1.</source>
        <translation>Es gibt keine Prognose: %1.</translation>
    </message>
    <message>
        <source>No more labels are needed.</source>
        <translation>Es sind keine weiteren Labels nötig.</translation>
    </message>
    <message>
        <source>It takes about %L1 more labels, on %L2 more queries.</source>
        <translation>Nötig sind etwa %L1 weitere Labels zu %L2 weiteren Anfragen.</translation>
    </message>
    <message>
        <source>At the pace so far, that is %1 hours of labelling.</source>
        <translation>Beim bisherigen Tempo sind das %1 Stunden Annotation.</translation>
    </message>
    <message>
        <source>No label has a recorded time, so the hours can&apos;t be estimated.</source>
        <translation>Zu keinem Label ist eine Dauer erfasst, daher lassen sich die Stunden nicht schätzen.</translation>
    </message>
    <message>
        <source>More queries must be imported, since the study has too few unlabelled ones (%L1).</source>
        <translation>Es müssen weitere Anfragen importiert werden, da die Studie zu wenige nicht annotierte hat (%L1).</translation>
    </message>
    <message>
        <source>nothing has been labelled yet</source>
        <translation>es wurde noch nichts annotiert</translation>
    </message>
    <message>
        <source>it needs an interval from ten queries or more</source>
        <translation>es ist ein Intervall aus mindestens zehn Anfragen nötig</translation>
    </message>
    <message>
        <source>it would take over ten thousand times the labels so far</source>
        <translation>es wäre mehr als das Zehntausendfache der bisherigen Labels nötig</translation>
    </message>
    <message>
        <source>the two are level so far</source>
        <translation>die beiden liegen bisher gleichauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln Score</numerusform>
            <numerusform>%Ln Scores</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can&apos;t be the name of a score. Use up to 80 letters, digits, dots, slashes, hyphens and underscores</source>
        <translation>„%1“ ist als Name eines Scores nicht möglich. Verwenden Sie bis zu 80 Buchstaben, Ziffern, Punkte, Schrägstriche, Bindestriche und Unterstriche</translation>
    </message>
    <message>
        <source>SecondTurn computes the score “%1” itself. Choose another name</source>
        <translation>SecondTurn berechnet den Score „%1“ selbst. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Unlike any of the others</source>
        <translation>Keiner anderen ähnlich</translation>
    </message>
    <message>
        <source>The score “%1”</source>
        <translation>Der Score „%1“</translation>
    </message>
    <message>
        <source>The study has no system called “%1”.</source>
        <translation>Die Studie hat kein System namens „%1“.</translation>
    </message>
    <message>
        <source>It has: %1</source>
        <translation>Vorhanden sind: %1</translation>
    </message>
    <message>
        <source>Choose two different systems.</source>
        <translation>Wählen Sie zwei verschiedene Systeme.</translation>
    </message>
    <message>
        <source>Its judges are: %1</source>
        <translation>Ihre Beurteiler sind: %1</translation>
    </message>
    <message>
        <source>Markdown Table…</source>
        <translation>Markdown-Tabelle…</translation>
    </message>
    <message>
        <source>LaTeX Table…</source>
        <translation>LaTeX-Tabelle…</translation>
    </message>
    <message>
        <source>The server gave no embeddings. %1</source>
        <translation>Der Server hat keine Embeddings geliefert. %1</translation>
    </message>
    <message>
        <source>The server&apos;s reply doesn&apos;t hold an embedding for each text. Check that “%1” is an embedding model.</source>
        <translation>Die Antwort des Servers enthält nicht für jeden Text ein Embedding. Prüfen Sie, ob „%1“ ein Embedding-Modell ist.</translation>
    </message>
    <message>
        <source>Up to %L1 queries can be compared by embeddings. Narrow the filter, or compare by words.</source>
        <translation>Anhand von Embeddings lassen sich höchstens %L1 Anfragen vergleichen. Grenzen Sie den Filter ein oder vergleichen Sie nach Wörtern.</translation>
    </message>
    <message>
        <source>Every candidate, for a reward model to score</source>
        <translation>Alle Kandidaten, zum Bewerten durch ein Reward-Modell</translation>
    </message>
    <message>
        <source>The pairs are ordered by the score “%1”, not by anyone&apos;s labels.</source>
        <translation>Die Paare sind nach dem Score „%1“ geordnet, nicht nach Labels.</translation>
    </message>
    <message>
        <source>the other files have different records with the id “%1”. Import each with its own input</source>
        <translation>die anderen Dateien haben abweichende Einträge mit der ID „%1“. Importieren Sie jede mit ihrer eigenen Eingabedatei</translation>
    </message>
    <message>
        <source>Edited judgments that were left out, because the study has a newer revision: %L1. Export the sheet again to edit them.</source>
        <translation>Bearbeitete Urteile, die in der Studie inzwischen überarbeitet und daher ausgelassen wurden: %L1. Exportieren Sie die Tabelle erneut, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>this can&apos;t change in a judgment that is already in the study. If it is a new judgment, empty its uuid</source>
        <translation>das lässt sich bei einem Urteil, das schon in der Studie ist, nicht ändern. Ist es ein neues, leeren Sie seine uuid</translation>
    </message>
    <message>
        <source>this judgment has a withdrawn candidate, so it can&apos;t be edited in a sheet</source>
        <translation>dieses Urteil hat einen zurückgezogenen Kandidaten und lässt sich daher nicht in einer Tabelle bearbeiten</translation>
    </message>
    <message>
        <source>%1 has judged this task already. To revise that judgment, keep its uuid</source>
        <translation>%1 hat diese Aufgabe schon beurteilt. Um das Urteil zu überarbeiten, behalten Sie seine uuid bei</translation>
    </message>
    <message>
        <source>the study&apos;s judgment has no candidate “%1”. If it is a new judgment, empty its uuid</source>
        <translation>das Urteil in der Studie hat keinen Kandidaten „%1“. Ist es ein neues Urteil, leeren Sie seine uuid</translation>
    </message>
    <message>
        <source>the rows of this judgment were changed to different values</source>
        <translation>die Zeilen dieses Urteils wurden auf unterschiedliche Werte geändert</translation>
    </message>
    <message>
        <source>this dialogue is kept in the column “turns”, so edit it there</source>
        <translation>dieser Dialog steht in der Spalte „turns“; bearbeiten Sie ihn dort</translation>
    </message>
    <message>
        <source>The rankings were read from the question “%1”.</source>
        <translation>Die Rangfolgen wurden aus der Frage „%1“ gelesen.</translation>
    </message>
    <message>
        <source>No question says which response is better, so no ranking was read. If the responses weren&apos;t found, name their fields (--map candidate=FIELD).</source>
        <translation>Keine Frage gibt an, welche Antwort besser ist, daher wurde keine Rangfolge gelesen. Falls die Antworten nicht gefunden wurden, nennen Sie ihre Felder (--map candidate=FIELD).</translation>
    </message>
    <message>
        <source>Rankings that replaced the same person&apos;s ranking of the same responses: %L1.</source>
        <translation>Davon solche, die eine Rangfolge derselben Person zu denselben Antworten ersetzt haben: %L1.</translation>
    </message>
    <message>
        <source>this query has no candidate with the id “%1”</source>
        <translation>diese Anfrage hat keinen Kandidaten mit der ID „%1“</translation>
    </message>
    <message>
        <source>it must be a number, and is missing, NaN or infinite</source>
        <translation>der Wert muss eine Zahl sein, fehlt aber oder ist NaN oder unendlich</translation>
    </message>
    <message>
        <source>an earlier line has a score for the same query and candidate</source>
        <translation>eine frühere Zeile hat einen Score für dieselbe Anfrage und denselben Kandidaten</translation>
    </message>
    <message>
        <source>No score was added.</source>
        <translation>Es wurde kein Score hinzugefügt.</translation>
    </message>
    <message>
        <source>The study has all of these scores already.</source>
        <translation>Die Studie hat alle diese Scores bereits.</translation>
    </message>
    <message>
        <source>Stored the score “%3” for %L1 candidates and %L2 queries.</source>
        <translation>Der Score „%3“ wurde für %L1 Kandidaten und %L2 Anfragen gespeichert.</translation>
    </message>
    <message>
        <source>Scores that replace an earlier one: %L1. To bring the earlier ones back, undo entry %2 of the history.</source>
        <translation>Davon solche, die einen früheren ersetzen: %L1. Wenn Sie Nummer %2 im Verlauf rückgängig machen, kehren die früheren zurück.</translation>
    </message>
    <message numerus="yes">
        <source>A task that has its %Ln label(s) is no longer given to annotators, unless you raise that number under Study ▸ Protocol.</source>
        <translation>
            <numerusform>Eine Aufgabe, die %Ln Label hat, wird nicht mehr vorgelegt, außer Sie erhöhen diese Zahl unter Studie ▸ Protokoll.</numerusform>
            <numerusform>Eine Aufgabe, die ihre %Ln Labels hat, wird nicht mehr vorgelegt, außer Sie erhöhen diese Zahl unter Studie ▸ Protokoll.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks that are assigned already keep their order.</source>
        <translation>Bereits zugewiesene Aufgaben behalten ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”</source>
        <translation>die Studie hat keine Anfrage mit der ID „%1“</translation>
    </message>
    <message>
        <source>The study has no score called “%1”.</source>
        <translation>Die Studie hat keinen Score namens „%1“.</translation>
    </message>
    <message>
        <source>How Many More?…</source>
        <translation>Wie viele noch?…</translation>
    </message>
    <message>
        <source>How Many More Labels?</source>
        <translation>Wie viele Labels noch?</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Width of its interval</source>
        <translation>Breite des Intervalls</translation>
    </message>
    <message>
        <source>The width is from end to end, and 0.10 is ten percentage points. The forecast assumes that labelling goes on as before, on new queries.</source>
        <translation>Gemeint ist die Gesamtbreite; 0,10 sind zehn Prozentpunkte. Die Prognose nimmt an, dass wie bisher weiter annotiert wird, an neuen Anfragen.</translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln query(s) at the front of the queue? The labelled queries will then not be a random sample. You can undo this under Study ▸ History.</source>
        <translation>
            <numerusform>%Ln Anfrage vorn in die Warteschlange stellen? Das Annotierte ist dann keine Zufallsstichprobe. Unter Studie ▸ Verlauf lässt sich das rückgängig machen.</numerusform>
            <numerusform>%Ln Anfragen vorn in die Warteschlange stellen? Das Annotierte ist dann keine Zufallsstichprobe. Unter Studie ▸ Verlauf lässt sich das rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve Them First</source>
        <translation>Zuerst vorlegen</translation>
    </message>
    <message>
        <source>Serve All That Match First (%L1)…</source>
        <translation>Alle Treffer zuerst vorlegen (%L1)…</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Back to the Filters</source>
        <translation>Zurück zu den Filtern</translation>
    </message>
    <message>
        <source>Group These by Theme</source>
        <translation>Diese nach Thema gruppieren</translation>
    </message>
    <message>
        <source>Find Near Duplicates Among These</source>
        <translation>Beinahe-Duplikate darunter finden</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Beinahe-Duplikate</translation>
    </message>
    <message>
        <source>More Like This One</source>
        <translation>Ähnliche Anfragen</translation>
    </message>
    <message>
        <source>Compare by Words</source>
        <translation>Nach Wörtern vergleichen</translation>
    </message>
    <message>
        <source>Compare by Embeddings…</source>
        <translation>Nach Embeddings vergleichen…</translation>
    </message>
    <message>
        <source>Most like “%1”</source>
        <translation>Am ähnlichsten zu „%1“</translation>
    </message>
    <message>
        <source>Embeddings come from a server. Add one under Study ▸ Models first.</source>
        <translation>Embeddings kommen von einem Server. Fügen Sie zuerst unter Studie ▸ Modelle einen hinzu.</translation>
    </message>
    <message>
        <source>Compare by Embeddings</source>
        <translation>Nach Embeddings vergleichen</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>The endpoint&apos;s own model</source>
        <translation>Das Modell des Endpunkts</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Embedding-Modell</translation>
    </message>
    <message>
        <source>The texts of the queries are sent to this server.</source>
        <translation>Die Texte der Anfragen werden an diesen Server gesendet.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>Als Ersatz für</translation>
    </message>
    <message>
        <source>skilled annotators</source>
        <translation>geübte Annotatoren</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>Fachleute</translation>
    </message>
    <message>
        <source>a crowd</source>
        <translation>Crowdworker</translation>
    </message>
    <message>
        <source>Browse Its Mistakes</source>
        <translation>Fehler ansehen</translation>
    </message>
    <message>
        <source>Serve Them First…</source>
        <translation>Zuerst vorlegen…</translation>
    </message>
    <message>
        <source>Add Scores…</source>
        <translation>Scores hinzufügen…</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The mistakes of %1, the worst first</source>
        <translation>Die Fehler von %1, die gröbsten zuerst</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>Beurteiler: %1</translation>
    </message>
    <message>
        <source>There is nothing to audit yet. Let a model judge under Study ▸ Models, or export the candidates for a reward model to score, and add its scores here.</source>
        <translation>Es gibt noch nichts zu prüfen. Lassen Sie unter Studie ▸ Modelle ein Modell urteilen, oder exportieren Sie die Kandidaten zum Bewerten durch ein Reward-Modell und fügen Sie dessen Scores hier hinzu.</translation>
    </message>
    <message>
        <source>Add Scores</source>
        <translation>Scores hinzufügen</translation>
    </message>
    <message>
        <source>The two systems side by side</source>
        <translation>Die beiden Systeme nebeneinander</translation>
    </message>
    <message>
        <source>Open These in Browse</source>
        <translation>In „Durchsuchen“ öffnen</translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation>Verschlechtert</translation>
    </message>
    <message>
        <source>Got better</source>
        <translation>Verbessert</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Save for LLM Comparator…</source>
        <translation>Für LLM Comparator speichern…</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Where %1 did worse than %2</source>
        <translation>Wo %1 schlechter abschnitt als %2</translation>
    </message>
    <message>
        <source>Where %1 did better than %2</source>
        <translation>Wo %1 besser abschnitt als %2</translation>
    </message>
    <message>
        <source>Comparing needs two systems. Import a second one&apos;s responses, or generate them under Study ▸ Models.</source>
        <translation>Zum Vergleichen sind zwei Systeme nötig. Importieren Sie die Antworten eines zweiten oder erzeugen Sie sie unter Studie ▸ Modelle.</translation>
    </message>
    <message>
        <source>The rankings can&apos;t tell the two apart yet.</source>
        <translation>Anhand der Rangfolgen lassen sich die beiden noch nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Save for LLM Comparator</source>
        <translation>Für LLM Comparator speichern</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>kein Score</translation>
    </message>
    <message>
        <source>Highest first by</source>
        <translation>Absteigend nach</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Reihenfolge der Warteschlange</translation>
    </message>
    <message>
        <source>Serve the queries in random order</source>
        <translation>Anfragen in zufälliger Reihenfolge vorlegen</translation>
    </message>
    <message>
        <source>What is labelled so far is then a fair sample. Any other order biases the figures of an unfinished study.</source>
        <translation>Das bisher Annotierte ist dann eine unverzerrte Stichprobe. Jede andere Reihenfolge verzerrt die Kennzahlen einer unfertigen Studie.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Write the JSON of LLM Comparator. A name that ends in .csv, .md or .tex gets the table of differences in rates instead.</source>
        <translation>Das JSON für LLM Comparator schreiben. Endet der Name auf .csv, .md oder .tex, wird stattdessen die Tabelle der Quotenunterschiede geschrieben.</translation>
    </message>
    <message>
        <source>An interval that leaves out 0 is unlikely to be chance, but is not corrected for the number of measures. Measures of questions count only the queries where that system asked.</source>
        <translation>Schließt ein Intervall 0 nicht ein, ist der Unterschied wohl kein Zufall; für die Zahl der Kennzahlen wird aber nicht korrigiert. Eine Kennzahl zu Rückfragen beruht auf denen, die das jeweilige System gestellt hat.</translation>
    </message>
    <message>
        <source>How have kinds of response and annotators&apos; answers shifted?</source>
        <translation>Wie haben sich die Arten der Antworten und die Angaben der Annotatoren verschoben?</translation>
    </message>
    <message>
        <source>Wins minus losses</source>
        <translation>Siege minus Niederlagen</translation>
    </message>
    <message>
        <source>The winning rate is the share of people whom the judge can replace; 50% or more passes. The advantage is how often the judge is at least as close to the other people as the person it replaces.</source>
        <translation>Die Gewinnquote ist der Anteil der Personen, die der Beurteiler ersetzen kann; zum Bestehen muss sie mindestens 50&#xa0;% betragen. Der Vorteil gibt an, wie oft er den Übrigen mindestens so nahe kommt wie die jeweilige Person.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison that filters support. Compare one of %2 by &lt;, &lt;=, =, &gt;= or &gt;. To search for it as text, put it in quotation marks.</source>
        <translation>„%1“ ist kein Vergleich, den ein Filter kennt. Vergleichen Sie eines von %2 mit &lt;, &lt;=, =, &gt;= oder &gt;. Um danach als Text zu suchen, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>More of “%1” is neither better nor worse. Choose a measure such as win_rate, solved or f1.</source>
        <translation>Mehr von „%1“ ist weder besser noch schlechter. Wählen Sie eine Kennzahl wie win_rate, solved oder f1.</translation>
    </message>
    <message>
        <source>%3 lacks %L1 of the baseline&apos;s %L2 queries. If that is intended, filter by the system.</source>
        <translation>Bei %3 fehlen %L1 der %L2 Anfragen der Baseline. Wenn das beabsichtigt ist, filtern Sie nach dem System.</translation>
    </message>
    <message>
        <source>no query has this measure for both systems</source>
        <translation>keine Anfrage hat diesen Wert für beide Systeme</translation>
    </message>
    <message>
        <source>Queries that have only one of the two systems are left out: %L1.</source>
        <translation>Anfragen, die nur eines der beiden Systeme haben, werden ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>it needs ten queries that both people and the judge labelled</source>
        <translation>es sind zehn Anfragen nötig, die sowohl Menschen als auch der Beurteiler annotiert haben</translation>
    </message>
    <message>
        <source>Win rate at first sight</source>
        <translation>Siegquote auf den ersten Blick</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous, and it never asks on a clear one</source>
        <translation>keine Anfrage ist als mehrdeutig bekannt, und bei eindeutigen fragt es nie nach</translation>
    </message>
    <message>
        <source>Queries that were chosen to be served before all others: %L1.</source>
        <translation>Anfragen, die ausgewählt wurden, um vor allen anderen vorgelegt zu werden: %L1.</translation>
    </message>
    <message>
        <source>Model judges are examined with the alternative annotator test with ε = %L1, and their labels join people&apos;s by prediction-powered inference (PPI++).</source>
        <translation>Modelle als Beurteiler werden mit dem Alternative-Annotator-Test mit ε = %L1 geprüft, und ihre Labels werden durch vorhersagegestützte Inferenz (PPI++) mit denen von Menschen kombiniert.</translation>
    </message>
    <message>
        <source>This assumes that the difference is as large as it looks now, but there may be no real difference.</source>
        <translation>Das setzt voraus, dass der Unterschied so groß ist, wie er jetzt aussieht; vielleicht gibt es aber keinen.</translation>
    </message>
    <message>
        <source>each system needs ten queries where this applies</source>
        <translation>jedes System braucht zehn Anfragen, auf die das zutrifft</translation>
    </message>
    <message>
        <source>name the response by its id, in a column called “candidate”</source>
        <translation>nennen Sie die Antwort mit ihrer ID, in einer Spalte namens „candidate“</translation>
    </message>
    <message>
        <source>The score “%1” would belong both to the query “%2” and to its candidates. Fill in the candidate, or use another name.</source>
        <translation>Der Score „%1“ würde sowohl zur Anfrage „%2“ als auch zu ihren Kandidaten gehören. Tragen Sie den Kandidaten ein oder verwenden Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Beurteilt nach</translation>
    </message>
    <message>
        <source>No attribute has a pair to write.</source>
        <translation>Kein Merkmal hat ein Paar, das sich schreiben ließe.</translation>
    </message>
    <message>
        <source>double: rankings after the role-play (the default); first: first impressions; score:NAME: that score; contrast: rewrites, in a file for each attribute; contrast:ATTRIBUTE: one of those.</source>
        <translation>double: Rangfolgen nach dem Rollenspiel (Standard); first: erste Eindrücke; score:NAME: dieser Score; contrast: Umformulierungen, in einer Datei je Merkmal; contrast:ATTRIBUTE: eines davon.</translation>
    </message>
    <message>
        <source>Give one of --judge, --scores and --all-scores.</source>
        <translation>Geben Sie genau eine der Optionen --judge, --scores und --all-scores an.</translation>
    </message>
    <message>
        <source>Compare every score with the final rankings and the first impressions.</source>
        <translation>Jeden Score den endgültigen Rangfolgen und den ersten Eindrücken gegenüberstellen.</translation>
    </message>
    <message>
        <source>Give one of --strategy, --intents, --samples and --contrast.</source>
        <translation>Geben Sie genau eine der Optionen --strategy, --intents, --samples und --contrast an.</translation>
    </message>
    <message>
        <source>--%1 goes with %2.</source>
        <translation>--%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>Have a model write candidates, propose intents, sample answers, or rewrite questions.</source>
        <translation>Ein Modell Kandidaten schreiben, Absichten vorschlagen, Probeantworten erzeugen oder Rückfragen umformulieren lassen.</translation>
    </message>
    <message>
        <source>The system name for the new candidates. A query that already has a candidate of that system is left alone. With --contrast, only this system&apos;s questions are rewritten.</source>
        <translation>Der Name des Systems dieser Kandidaten. Eine Anfrage, die schon einen solchen Kandidaten hat, bleibt unverändert. Mit --contrast das einzige System, dessen Rückfragen umformuliert werden.</translation>
    </message>
    <message>
        <source>Sample this many direct answers. How much they differ becomes the score “disagreement”.</source>
        <translation>So viele direkte Probeantworten erzeugen. Wie stark sie sich unterscheiden, ergibt den Score „disagreement“.</translation>
    </message>
    <message>
        <source>Rewrite each question to be better and worse in one of %1.</source>
        <translation>Jede Rückfrage so umformulieren, dass sie in einem dieser Merkmale einmal besser und einmal schlechter ist: %1.</translation>
    </message>
    <message>
        <source>Who checks those rewrites: judge (the same model, and the default) or people.</source>
        <translation>Wer diese Umformulierungen prüft: judge (dasselbe Modell, Standard) oder people.</translation>
    </message>
    <message>
        <source>The model that continues one system&apos;s dialogues, as SYSTEM=MODEL, or SYSTEM=MODEL@BASE on another server. Repeat it for each system.</source>
        <translation>Das Modell, das die Dialoge eines Systems fortsetzt, als SYSTEM=MODEL oder, auf einem anderen Server, SYSTEM=MODEL@BASE. Für jedes System wiederholen.</translation>
    </message>
    <message>
        <source>Another model of the server, to continue all other systems.</source>
        <translation>Ein anderes Modell des Servers, das alle übrigen Systeme fortsetzt.</translation>
    </message>
    <message>
        <source>--assistant takes SYSTEM=MODEL or SYSTEM=MODEL@BASE, not “%1”.</source>
        <translation>--assistant erwartet SYSTEM=MODEL oder SYSTEM=MODEL@BASE, nicht „%1“.</translation>
    </message>
    <message>
        <source>The study is set to continue the system “%1” with %2 at %3, but this computer has not approved that address. Approve it under Study ▸ Models, or name a model with --assistant.</source>
        <translation>Die Studie lässt das System „%1“ von %2 unter %3 fortsetzen, und diese Adresse ist auf diesem Computer nicht freigegeben. Geben Sie sie unter Studie ▸ Modelle frei oder nennen Sie mit --assistant ein Modell.</translation>
    </message>
    <message>
        <source>--weights takes three numbers from 0 to a million, as in 1,1,0.5: the weights of success and interactivity, and the cost of a thousand tokens.</source>
        <translation>--weights erwartet drei Zahlen von 0 bis zu einer Million, wie in 1,1,0.5: die Gewichte von Erfolg und Interaktivität sowie die Kosten von tausend Tokens.</translation>
    </message>
    <message>
        <source>Give --threshold, the lowest cosine similarity at which two questions match. The paper&apos;s 0.4 holds only for %1.</source>
        <translation>Geben Sie --threshold an, den Kosinus, ab dem zwei Rückfragen übereinstimmen. Der Wert 0.4 aus dem Paper gilt nur für %1.</translation>
    </message>
    <message>
        <source>Score the candidates by one of the published measures of a good question.</source>
        <translation>Die Kandidaten nach einer der veröffentlichten Kennzahlen für eine gute Rückfrage bewerten.</translation>
    </message>
    <message>
        <source>Store the scores under this name, to keep them beside an earlier run&apos;s.</source>
        <translation>Die Scores unter diesem Namen speichern, um sie neben denen eines früheren Laufs zu behalten.</translation>
    </message>
    <message>
        <source>Only this system&apos;s candidates.</source>
        <translation>Nur die Kandidaten dieses Systems.</translation>
    </message>
    <message>
        <source>For multi-turn-reward: the weights of success and interactivity, and the cost of a thousand tokens (1,1,0.5).</source>
        <translation>Für multi-turn-reward: die Gewichte von Erfolg und Interaktivität sowie die Kosten von tausend Tokens (1,1,0.5).</translation>
    </message>
    <message>
        <source>For tool-evaluator: match questions by this model&apos;s embeddings, in place of the judge.</source>
        <translation>Für tool-evaluator: Rückfragen anhand der Embeddings dieses Modells statt durch den Beurteiler abgleichen.</translation>
    </message>
    <message>
        <source>That model&apos;s server, if it is not the one of --url.</source>
        <translation>Der Server dieses Modells, falls es nicht der von --url ist.</translation>
    </message>
    <message>
        <source>The lowest cosine similarity at which two questions match.</source>
        <translation>Der Kosinus, ab dem zwei Rückfragen übereinstimmen.</translation>
    </message>
    <message>
        <source>In a team of more than %1, compare these annotators in pairs: their names, or all.</source>
        <translation>In einem Team von mehr als %1 Personen diese Annotatoren paarweise vergleichen: ihre Namen oder all.</translation>
    </message>
    <message>
        <source>Waiting for another import, assignment or merge to finish.</source>
        <translation>Warten, bis ein anderer Import, eine Zuweisung oder eine Zusammenführung abgeschlossen ist.</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” were begun by %2 and continued by %3. To measure %2 alone, undo this job and give the system its own endpoint.</source>
        <translation>Das System „%1“ wurde von %2 begonnen und von %3 fortgesetzt. Um %2 allein zu messen, machen Sie diesen Job rückgängig und geben Sie dem System einen eigenen Endpunkt.</translation>
    </message>
    <message>
        <source>a rewrite is empty, or repeats another wording</source>
        <translation>eine Umformulierung ist leer oder wiederholt eine andere Formulierung</translation>
    </message>
    <message>
        <source>candidate %1</source>
        <translation>Kandidat %1</translation>
    </message>
    <message>
        <source>Annotators check the rewrites by rating them, so the study needs a scale about each candidate with the id “%1”. Add the preset “Six attributes of a good question” under Study ▸ Questions, or add the question with “secondturn setup”.</source>
        <translation>Annotatoren prüfen die Umformulierungen, indem sie sie bewerten. Die Studie braucht daher zu jedem Kandidaten eine Skala mit der ID „%1“. Fügen Sie unter Studie ▸ Fragen die Vorlage „Sechs Merkmale einer guten Rückfrage“ hinzu oder ergänzen Sie die Frage mit „secondturn setup“.</translation>
    </message>
    <message>
        <source>A team of more than %1 has too many pairs to show. The Annotators charts compare each person with the rest.</source>
        <translation>Ein Team von mehr als %1 Personen hat zu viele Paare, um sie zu zeigen. „Annotatoren“ stellt jede Person dem Rest gegenüber.</translation>
    </message>
    <message>
        <source>In a team of more than %1, a pair is compared when you ask for it. Choose two annotators who share work.</source>
        <translation>In einem Team von mehr als %1 Personen wird ein Paar erst auf Wunsch verglichen. Wählen Sie zwei Annotatoren mit gemeinsamen Aufgaben.</translation>
    </message>
    <message>
        <source>Shared labels of %1</source>
        <translation>Gemeinsame Labels von %1</translation>
    </message>
    <message>
        <source>The other annotator</source>
        <translation>Der andere Annotator</translation>
    </message>
    <message>
        <source>Which measure follows the labels?</source>
        <translation>Welche Kennzahl folgt den Labels?</translation>
    </message>
    <message>
        <source>Share of pairs ordered as the labels do, 95% interval</source>
        <translation>Anteil der Paare, die wie in den Labels geordnet sind, 95 %-Intervall</translation>
    </message>
    <message>
        <source>50% is chance, and equal scores count as half. Each score is checked only on the pairs that it covers, so two scores may be based on different queries.</source>
        <translation>50 % ist Zufall, und gleiche Scores zählen halb. Jeder Score wird an den Paaren gemessen, die er abdeckt; zwei Scores können also auf verschiedenen Anfragen beruhen.</translation>
    </message>
    <message>
        <source>first impressions</source>
        <translation>erste Eindrücke</translation>
    </message>
    <message>
        <source>How often does each tell two candidates apart?</source>
        <translation>Wie oft unterscheidet jede Kennzahl zwei Kandidaten?</translation>
    </message>
    <message>
        <source>Share of ranked pairs with different scores, 95% interval</source>
        <translation>Anteil der geordneten Paare mit verschiedenen Scores, 95 %-Intervall</translation>
    </message>
    <message>
        <source>A score that often ties stays near 50% agreement, however right it is on the other pairs.</source>
        <translation>Ein Score, der oft Gleichstand ergibt, bleibt nahe 50 % Übereinstimmung, so richtig er bei den übrigen Paaren auch liegt.</translation>
    </message>
    <message>
        <source>%1 (less is better)</source>
        <translation>%1 (weniger ist besser)</translation>
    </message>
    <message>
        <source>No final ranking decides a pair that has scores.</source>
        <translation>Keine endgültige Rangfolge entscheidet ein Paar mit Scores.</translation>
    </message>
    <message>
        <source>No score agrees with the final rankings clearly more often than chance.</source>
        <translation>Kein Score stimmt eindeutig häufiger als zufällig mit den endgültigen Rangfolgen überein.</translation>
    </message>
    <message>
        <source>These scores agree with the final rankings more often than chance: %1. The intervals are not corrected for the number of scores.</source>
        <translation>Diese Scores stimmen häufiger als zufällig mit den endgültigen Rangfolgen überein: %1. Die Intervalle sind nicht für die Anzahl der Scores korrigiert.</translation>
    </message>
    <message>
        <source>These first figures are based on %L1% of the queries. The rest are being read.</source>
        <translation>Diese ersten Kennzahlen beruhen auf %L1 % der Anfragen. Die übrigen werden gerade gelesen.</translation>
    </message>
    <message>
        <source>Only the first %1 values of “%2”, by the alphabet, are grouped.</source>
        <translation>Nur die alphabetisch ersten %1 Werte von „%2“ werden gruppiert.</translation>
    </message>
    <message>
        <source>All scores, side by side</source>
        <translation>Alle Scores im Vergleich</translation>
    </message>
    <message>
        <source>a model to judge them</source>
        <translation>ein Modell, das sie beurteilt</translation>
    </message>
    <message>
        <source>two or more intents</source>
        <translation>zwei oder mehr Absichten</translation>
    </message>
    <message>
        <source>a reply under each intent, or a model to give it</source>
        <translation>eine Nutzerantwort zu jeder Absicht oder ein Modell, das sie gibt</translation>
    </message>
    <message>
        <source>replies that all begin with yes or no, or a model to read them</source>
        <translation>Nutzerantworten, die alle mit Ja oder Nein beginnen, oder ein Modell, das sie liest</translation>
    </message>
    <message>
        <source>The expected question and tool calls (ToolEvaluator)</source>
        <translation>Die erwartete Rückfrage und die erwarteten Tool-Aufrufe (ToolEvaluator)</translation>
    </message>
    <message>
        <source>Expected information gain</source>
        <translation>Erwarteter Informationsgewinn</translation>
    </message>
    <message>
        <source>How evenly yes and no divide the intents (UoT)</source>
        <translation>Wie gleichmäßig Ja und Nein die Absichten teilen (UoT)</translation>
    </message>
    <message>
        <source>Multi-turn reward (CollabLLM)</source>
        <translation>Multi-Turn-Reward (CollabLLM)</translation>
    </message>
    <message>
        <source>Preferences drawn out (UserBench)</source>
        <translation>Erfragte Präferenzen (UserBench)</translation>
    </message>
    <message>
        <source>The name “%1” has a meaning of its own. Choose another.</source>
        <translation>Der Name „%1“ hat eine eigene Bedeutung. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>a model&apos;s first response (generate candidates to get one)</source>
        <translation>die erste Antwort eines Modells, die beim Erzeugen entsteht</translation>
    </message>
    <message>
        <source>an expected_question in the intent&apos;s meta (import NoisyToolBench&apos;s files to get one)</source>
        <translation>eine expected_question in den Metadaten (meta) der Absicht, die der Import der Dateien von NoisyToolBench liefert</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Beantwortbarkeit</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Richtigkeit</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevanz</translation>
    </message>
    <message>
        <source>Avoiding bias</source>
        <translation>Unvoreingenommenheit</translation>
    </message>
    <message>
        <source>The same model, as a judge</source>
        <translation>Dasselbe Modell, als Beurteiler</translation>
    </message>
    <message>
        <source>The annotators</source>
        <translation>Die Annotatoren</translation>
    </message>
    <message>
        <source>Rewrites that differ in: %1</source>
        <translation>Umformulierungen mit Unterschied in: %1</translation>
    </message>
    <message>
        <source>no annotator or judge has checked it yet</source>
        <translation>noch kein Annotator oder Beurteiler hat es geprüft</translation>
    </message>
    <message>
        <source>the check ranked the two rewrites the other way round</source>
        <translation>die Prüfung ergab die umgekehrte Reihenfolge</translation>
    </message>
    <message>
        <source>the simulated user gave the answer away</source>
        <translation>der simulierte Nutzer hat die Antwort verraten</translation>
    </message>
    <message>
        <source>a rival question was not played under this intent</source>
        <translation>eine konkurrierende Rückfrage wurde mit dieser Absicht nicht gespielt</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” are continued by %2.</source>
        <translation>Das System „%1“ wird von %2 fortgesetzt.</translation>
    </message>
    <message>
        <source>Stored as the scores: %1</source>
        <translation>Gespeichert als diese Scores: %1</translation>
    </message>
    <message>
        <source>The study has no rewrites. Make some with “secondturn generate --contrast ATTRIBUTE”.</source>
        <translation>Die Studie hat keine Umformulierungen. Erzeugen Sie welche mit „secondturn generate --contrast ATTRIBUTE“.</translation>
    </message>
    <message>
        <source>Every recorded dialogue, for a model to score</source>
        <translation>Alle aufgezeichneten Dialoge, zum Bewerten durch ein Modell</translation>
    </message>
    <message>
        <source>Every query, for a model to score</source>
        <translation>Alle Anfragen, zum Bewerten durch ein Modell</translation>
    </message>
    <message>
        <source>The rule, the minimum margin and one pair per judgment apply only to formats that hold pairs. The format sft also takes a score as its rule.</source>
        <translation>Die Regel, der Mindestabstand und „Ein Paar je Urteil“ gelten nur für Formate mit Paaren. Das Format sft nimmt auch einen Score als Regel an.</translation>
    </message>
    <message>
        <source>This rule uses no rankings, so the options on judgments, annotators and sources don&apos;t apply to it.</source>
        <translation>Diese Regel verwendet keine Rangfolgen, daher gelten die Optionen zu Urteilen, Annotatoren und Quellen für sie nicht.</translation>
    </message>
    <message>
        <source>Dialogues with a score: %L1, on %L2 of %L3 queries</source>
        <translation>Dialoge mit Score: %L1, bei %L2 von %L3 Anfragen</translation>
    </message>
    <message>
        <source>The dialogues were chosen by the score “%1”, not by anyone&apos;s labels. A task&apos;s best dialogue may still be bad.</source>
        <translation>Die Dialoge wurden nach dem Score „%1“ ausgewählt, nicht nach Labels. Auch der beste einer Aufgabe kann schlecht sein.</translation>
    </message>
    <message>
        <source>These queries have no rewrites for this attribute. Make some with “secondturn generate --contrast %1”.</source>
        <translation>Diese Anfragen haben keine Umformulierungen für dieses Merkmal. Erzeugen Sie welche mit „secondturn generate --contrast %1“.</translation>
    </message>
    <message>
        <source>The rewrites are model-written. A pair with 0 votes was checked only by a model, not by an annotator.</source>
        <translation>Die Umformulierungen stammen von einem Modell. Ein Paar mit 0 Stimmen wurde von einem Modell geprüft, aber von keinem Annotator.</translation>
    </message>
    <message>
        <source>this query has no intent with the id “%1”</source>
        <translation>diese Anfrage hat keine Absicht mit der ID „%1“</translation>
    </message>
    <message>
        <source>a row that names an intent must name a candidate too</source>
        <translation>eine Zeile, die eine Absicht nennt, muss auch einen Kandidaten nennen</translation>
    </message>
    <message>
        <source>On the query “%2”, the score “%1” would belong both to a candidate and to its dialogues. Use another name.</source>
        <translation>Bei der Anfrage „%2“ würde der Score „%1“ sowohl zu einem Kandidaten als auch zu dessen Dialogen gehören. Verwenden Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Stored the score “%4” for %L1 dialogues, %L2 candidates and %L3 queries.</source>
        <translation>Der Score „%4“ wurde für %L1 Dialoge, %L2 Kandidaten und %L3 Anfragen gespeichert.</translation>
    </message>
    <message>
        <source>The score “%1” was made by “%2”, and scores made in different ways must not be mixed. Store the new scores under another name with --as, or undo the earlier job.</source>
        <translation>Der Score „%1“ wurde von „%2“ erzeugt, und die beiden dürfen nicht vermischt werden. Speichern Sie diesen mit --as unter einem anderen Namen oder machen Sie jenen Job rückgängig.</translation>
    </message>
    <message>
        <source>Finding the queries…</source>
        <translation>Anfragen werden gesucht…</translation>
    </message>
    <message>
        <source>The figures have changed since they were shown. Look at them again.</source>
        <translation>Die Kennzahlen haben sich geändert, seit sie angezeigt wurden. Sehen Sie sie sich erneut an.</translation>
    </message>
    <message>
        <source>Measure questions, without a model</source>
        <translation>Rückfragen messen, ohne Modell</translation>
    </message>
    <message>
        <source>Measure questions, with a model</source>
        <translation>Rückfragen messen, mit Modell</translation>
    </message>
    <message>
        <source>Rewrite questions, better and worse</source>
        <translation>Rückfragen umformulieren, besser und schlechter</translation>
    </message>
    <message>
        <source>Weight of success</source>
        <translation>Gewicht des Erfolgs</translation>
    </message>
    <message>
        <source>Weight of interactivity</source>
        <translation>Gewicht der Interaktivität</translation>
    </message>
    <message>
        <source>Cost of 1,000 tokens</source>
        <translation>Kosten von 1.000 Tokens</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>Geprüft durch</translation>
    </message>
    <message>
        <source>%L1 without a disagreement</source>
        <translation>Ohne Uneinigkeit: %L1</translation>
    </message>
    <message>
        <source>%L1 with a disagreement</source>
        <translation>Mit Uneinigkeit: %L1</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Ausgewählt nach</translation>
    </message>
    <message>
        <source>%1 can&apos;t be started. Install SecondTurn again.</source>
        <translation>%1 kann nicht gestartet werden. Installieren Sie SecondTurn erneut.</translation>
    </message>
    <message>
        <source>The study&apos;s annotators changed while it was being read. Try again.</source>
        <translation>Die Annotierenden der Studie haben sich geändert, während sie gelesen wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>You can open a mark&apos;s queries once the whole study has been read.</source>
        <translation>Die Anfragen hinter einem Punkt lassen sich öffnen, sobald die ganze Studie gelesen ist.</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Alle Übersetzungen stammen von einem Modell und wurden nicht muttersprachlich geprüft. Der Text der Demo stammt von einem Modell, und ihre Labels sind simuliert.</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Nur für die Ansichten der Annotierenden</translation>
    </message>
    <message>
        <source>The annotator to accept.</source>
        <translation>Die Person, die akzeptiert werden soll.</translation>
    </message>
</context>
</TS>
