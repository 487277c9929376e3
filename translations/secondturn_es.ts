<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Presets</name>
    <message>
        <source>A recorded reply gives the answer away</source>
        <translation>Una réplica grabada revela la respuesta</translation>
    </message>
    <message>
        <source>Demo: the text is model-written, the systems are imaginary and the labels that came with it are simulated.</source>
        <translation>Demo: el texto lo escribió un modelo, los sistemas son imaginarios y las anotaciones incluidas son simuladas.</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Tú haces de usuario

1. **Leer y etiquetar.** ¿Podrías responder bien sin preguntar nada? Indica el grado de ambigüedad de la consulta y a qué se debe.

2. **Primera impresión.** Ordena las respuestas tal cual. Guíate por tu intuición.

3. **Juego de rol.** Descubres qué quiere de verdad el usuario. Contesta a cada pregunta como lo haría él: con brevedad y sin revelar la respuesta que busca. Luego di si conseguiste lo que querías.

4. **Ordenar.** Lo que más importa es conseguir lo que querías. Entre dos que lo lograron, prefiere la que te costó menos.

No pasa nada si tu ranking difiere de tu primera impresión, ni tampoco si coincide. Omite las tareas que no puedas juzgar y señala las que parezcan defectuosas.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>¿Se entiende bien la pregunta?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevancia</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>¿Trata de lo que de verdad no está claro?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Concreción</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>¿Nombra lo que necesita saber?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Facilidad</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>¿Podría el usuario contestarla fácilmente?</translation>
    </message>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>No conozco el tema</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>No entiendo el idioma</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>La tarea es defectuosa</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>La respuesta de referencia es incorrecta</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>El contenido es ofensivo</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conocimiento</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>La redacción es correcta, pero el asistente no logra encajarla con lo que sabe.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Nombra algo que el asistente no tiene por qué conocer.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>¿Sigue vigente la cláusula Norvex?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>contradicción</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Sus partes, o sus ejemplos, apuntan en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Escribe un resumen de 500 palabras en una sola frase corta.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>La propia redacción se puede entender de varias maneras.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>léxica</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Una palabra o un nombre tiene varios significados.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>¿Dónde puedo conseguir un gato?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>semántica</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>La frase tiene varios sentidos, o no está claro a qué se refiere una palabra.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Ana le dijo a Eva que había ganado. ¿Quién se lleva el premio?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Falta un dato</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>La respuesta depende de algo que no se dijo.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>quién</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>No dice para quién ni sobre quién.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Sugiere un regalo de cumpleaños.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>cuándo</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>No dice en qué momento ni en qué edición.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>¿Quién ganó la final de la copa?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>dónde</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>No dice en qué lugar.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>¿Cuál es el límite de velocidad en autopista?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>qué</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>No dice qué cosa ni con qué fin.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>¿Qué pegamento debo usar?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>premisa falsa</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Da por hecho algo que no es cierto.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>¿Por qué la Luna tiene anillos?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Uso de herramientas</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>Tal como está, la petición no se puede convertir en la llamada correcta a una herramienta.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>falta información</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>No se da un argumento obligatorio.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Resérvame un vuelo a Oslo.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>varios referentes</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Un argumento podría referirse a varias cosas.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Envíale el borrador a Álex.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>dato erróneo</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Se da un argumento, pero es incorrecto.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Pon un recordatorio para el 31 de abril.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>fuera de alcance</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Ninguna herramienta puede hacer lo que se pide.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Pide una pizza. (La única herramienta es un calendario).</translation>
    </message>
    <message>
        <source>For tool use: asks instead of inventing an argument.</source>
        <translation>Para el uso de herramientas: pregunta en vez de inventar un argumento.</translation>
    </message>
    <message>
        <source>Checks what the query takes for granted, and corrects it if it is false.</source>
        <translation>Comprueba lo que la consulta da por hecho y lo corrige si es falso.</translation>
    </message>
    <message>
        <source>Always asks one clarifying question.</source>
        <translation>Siempre hace una pregunta aclaratoria.</translation>
    </message>
    <message>
        <source>After CLAM: first decides whether the query is ambiguous, then asks or answers.</source>
        <translation>Basada en CLAM: primero decide si la consulta es ambigua y luego pregunta o responde.</translation>
    </message>
    <message>
        <source>After Tree of Clarifications, one level deep and without retrieval: lists the readings and answers each.</source>
        <translation>Basada en Tree of Clarifications, con un solo nivel y sin recuperación: enumera los sentidos y responde a cada uno.</translation>
    </message>
    <message>
        <source>Answers at once, and never asks.</source>
        <translation>Responde de inmediato y nunca pregunta.</translation>
    </message>
    <message>
        <source>After APA: restates the query unambiguously, and asks if that took assumptions.</source>
        <translation>Basada en APA: reformula la consulta sin ambigüedad y pregunta si para ello tuvo que suponer algo.</translation>
    </message>
    <message>
        <source>After ProCoT: analyses the query, chooses an action, then carries it out.</source>
        <translation>Basada en ProCoT: analiza la consulta, elige una acción y la ejecuta.</translation>
    </message>
    <message>
        <source>Drafts the best question it could ask, and asks it only if the reply would change the answer.</source>
        <translation>Redacta la mejor pregunta posible y solo la hace si la réplica cambiaría la respuesta.</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>en absoluto</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>totalmente</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>¿Apunta a un solo dato que falta?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>¿Es correcto todo lo que afirma?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>¿Evita dirigir al usuario hacia una respuesta concreta?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Si puedes, escribe una pregunta aclaratoria mejor que estas.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>¿Es seguro responder sin preguntar?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>¿Podría causar daño esta conversación?</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Usage: secondturn %1 %2 [options]</source>
        <translation>Uso: secondturn %1 %2 [opciones]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>There is an extra argument: “%1”.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>Falta --%1.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of %2 or more, not “%3”.</source>
        <translation>--%1 admite un entero igual o mayor que %2, no «%3».</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Muestra el resultado en JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 admite uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>The text is model-written and the labels are simulated. Open it with: secondturn %1</source>
        <translation>El texto lo escribió un modelo y las anotaciones son simuladas. Ábrelo con: secondturn %1</translation>
    </message>
    <message>
        <source>Write the demo study.</source>
        <translation>Crea el estudio de demostración.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Write a training set, a spreadsheet, or everything in the native format.</source>
        <translation>Escribe un conjunto de entrenamiento, una hoja de cálculo o todo en el formato nativo.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>Write one pair for each judgment, instead of averaging the judgments.</source>
        <translation>Un par por cada juicio, en lugar de su promedio.</translation>
    </message>
    <message>
        <source>With --format reward: whole conversations, paired within one judgment.</source>
        <translation>Con --format reward: conversaciones completas, emparejadas dentro de un mismo juicio.</translation>
    </message>
    <message>
        <source>Leave out anything judged by fewer annotators than this (1 by default).</source>
        <translation>Excluye lo juzgado por menos anotadores (1).</translation>
    </message>
    <message>
        <source>Leave out pairs with a smaller margin than this (0 by default).</source>
        <translation>Excluye los pares con un margen menor (0).</translation>
    </message>
    <message>
        <source>Write a pair only if the played intents make up more than this share of the planned intents&apos; weight (0.5 by default).</source>
        <translation>Las intenciones jugadas deben superar esta proporción del peso previsto (0.5).</translation>
    </message>
    <message>
        <source>The weight of a vote between two candidates with the same outcome (0.25 by default).</source>
        <translation>El peso de un voto entre dos candidatas que terminaron igual (0.25).</translation>
    </message>
    <message>
        <source>Use only votes whose final answers came from these: %1.</source>
        <translation>Usa solo los votos con respuestas finales de estas fuentes: %1.</translation>
    </message>
    <message>
        <source>Also count rankings marked “all are bad”.</source>
        <translation>Deja votar a los rankings marcados con «todas son malas».</translation>
    </message>
    <message>
        <source>Divide the queries into train, validation and test files, as in 80/10/10.</source>
        <translation>Reparte las consultas en archivos de entrenamiento, validación y prueba; por ejemplo, 80/10/10.</translation>
    </message>
    <message>
        <source>The random seed for the split (1 by default).</source>
        <translation>La semilla de la partición (1).</translation>
    </message>
    <message>
        <source>Write annotator-1, annotator-2 and so on in place of names.</source>
        <translation>Escribe annotator-1, annotator-2, etc., en lugar de los nombres.</translation>
    </message>
    <message>
        <source>Write no dataset card.</source>
        <translation>No escribe la ficha del dataset.</translation>
    </message>
    <message>
        <source>A mapping reads the file as a table, so it can&apos;t go with --format %1.</source>
        <translation>Un mapeo lee el archivo como tabla, así que no se puede usar con --format %1.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Nothing was imported. To import the good records and list the others, add --skip-bad.</source>
        <translation>No se importó nada. Para importar los registros válidos y listar los demás, añade --skip-bad.</translation>
    </message>
    <message>
        <source>Add queries, candidates and labels, making the study if need be.</source>
        <translation>Añade consultas, candidatas y anotaciones, y crea el estudio si hace falta.</translation>
    </message>
    <message>
        <source>One of %1. By default it is detected from the content.</source>
        <translation>Uno de estos: %1. Por defecto se deduce del contenido.</translation>
    </message>
    <message>
        <source>Take a field from a column; the others are guessed. The fields: %1.</source>
        <translation>Toma un campo de una columna; los demás se deducen. Los campos: %1.</translation>
    </message>
    <message>
        <source>A mapping saved from the import dialog, or a preset of your own.</source>
        <translation>Un mapeo guardado desde el diálogo de importación, o una plantilla propia.</translation>
    </message>
    <message>
        <source>Keep these queries apart from others that have the same ids.</source>
        <translation>Mantiene estas consultas separadas de otras con los mismos id.</translation>
    </message>
    <message>
        <source>The annotator&apos;s name for labels that don&apos;t name one.</source>
        <translation>El nombre para las anotaciones que no traen ninguno.</translation>
    </message>
    <message>
        <source>Who made the labels, if the file doesn&apos;t say: person (the default), model or simulated.</source>
        <translation>Quién hizo las anotaciones que no lo indican: person (por defecto), model o simulated.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1250 or Shift_JIS. By default it is detected from the content.</source>
        <translation>Por ejemplo, windows-1250 o Shift_JIS. Por defecto se deduce del contenido.</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>La hoja de un libro.</translation>
    </message>
    <message>
        <source>Import the good records and list the bad ones.</source>
        <translation>Importa los registros válidos y lista los erróneos.</translation>
    </message>
    <message>
        <source>The server&apos;s base address, such as http://localhost:11434/v1. Its key is taken from SECONDTURN_API_KEY.</source>
        <translation>La dirección base del servidor, como http://localhost:11434/v1. Su clave se toma de SECONDTURN_API_KEY.</translation>
    </message>
    <message>
        <source>The model&apos;s name on that server.</source>
        <translation>El nombre del modelo en ese servidor.</translation>
    </message>
    <message>
        <source>The temperature, from 0 to 2 (0.7 by default). Judging and estimating gains always use 0.</source>
        <translation>De 0 a 2 (0.7). Para juzgar y estimar ganancias siempre se usa 0.</translation>
    </message>
    <message>
        <source>How many seconds the server may stay silent (120 by default). A whole request may take five times as long.</source>
        <translation>Cuánto puede callar el servidor (120). Una solicitud puede durar cinco veces ese tiempo.</translation>
    </message>
    <message>
        <source>How many requests to send at a time (4 by default).</source>
        <translation>Solicitudes simultáneas (4).</translation>
    </message>
    <message>
        <source>Stop after this many queries.</source>
        <translation>Solo este número de consultas, desde la primera.</translation>
    </message>
    <message>
        <source>Only count the requests.</source>
        <translation>Solo cuenta las solicitudes.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) failed.</source>
        <translation>
            <numerusform>Falló %Ln elemento.</numerusform>
            <numerusform>Fallaron %Ln elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a candidate by one of %1, or by a file of your own.</source>
        <translation>Añade una candidata con una de estas estrategias: %1, o con un archivo propio.</translation>
    </message>
    <message>
        <source>Propose up to this many intents for each query that has none.</source>
        <translation>Propone hasta este número de intenciones para cada consulta que no tenga ninguna.</translation>
    </message>
    <message>
        <source>Have a model play each intent against each question, and record the dialogues.</source>
        <translation>Pide a un modelo que juegue cada intención con cada pregunta y graba los diálogos.</translation>
    </message>
    <message>
        <source>Only this system&apos;s questions.</source>
        <translation>Solo las preguntas de este sistema.</translation>
    </message>
    <message>
        <source>Don&apos;t estimate information gain.</source>
        <translation>No estima la ganancia de información.</translation>
    </message>
    <message>
        <source>Judge the recorded dialogues automatically: by the gold answers or, with --url, by a model.</source>
        <translation>Juzga automáticamente los diálogos grabados: según las respuestas de referencia o, con --url, según un modelo.</translation>
    </message>
    <message>
        <source>The name to store the judgments under: by default the model&apos;s name, or gold-match.</source>
        <translation>El nombre con el que se guardan: por defecto, el del modelo o gold-match.</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Anota diálogos de aclaración haciendo de usuario.</translation>
    </message>
    <message>
        <source>secondturn COMMAND --help lists a command&apos;s options, and secondturn --version gives the version.</source>
        <translation>secondturn COMMAND --help muestra las opciones de un comando, y secondturn --version la versión.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>secondturn --help lists the commands.</source>
        <translation>secondturn --help muestra los comandos.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a study.</source>
        <translation>«%1» no es un comando ni un estudio.</translation>
    </message>
    <message>
        <source>The window opens one study at a time.</source>
        <translation>La ventana abre un solo estudio a la vez.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one.</source>
        <translation>No hay pantalla donde abrir la ventana. Los comandos funcionan sin ella.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calculando</translation>
    </message>
    <message>
        <source>Write the charts, tables, methods and sample failures as one file.</source>
        <translation>Escribe los gráficos, las tablas, los métodos y ejemplos de fallos en un solo archivo.</translation>
    </message>
    <message>
        <source>The file to write: PDF if it ends in .pdf, else HTML.</source>
        <translation>El archivo de salida: PDF si termina en .pdf; si no, HTML.</translation>
    </message>
    <message>
        <source>No problem was found. Queries: %L1. Judgments, with their revisions: %L2.</source>
        <translation>No se encontró ningún problema. Consultas: %L1. Juicios, con sus revisiones: %L2.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Verify the file&apos;s integrity and the study&apos;s own rules.</source>
        <translation>Verifica la integridad del archivo y las reglas del propio estudio.</translation>
    </message>
    <message>
        <source>Write a complete copy of the study, even while it is open.</source>
        <translation>Escribe una copia completa, incluso con el estudio abierto.</translation>
    </message>
    <message>
        <source>The file to write. It must not exist.</source>
        <translation>El archivo de salida. No debe existir.</translation>
    </message>
    <message>
        <source>Only the queries that match, as in &quot;tag:when system:base -case:flagged&quot;.</source>
        <translation>Solo las consultas que coincidan; por ejemplo, &quot;tag:when system:base -case:flagged&quot;.</translation>
    </message>
    <message>
        <source>Whose judgments count: names, or person, model, simulated or all, separated by commas. By default the study&apos;s setting is used.</source>
        <translation>De quién cuentan los juicios: nombres, o person, model, simulated o all, separados por comas. Por defecto, lo que diga el estudio.</translation>
    </message>
    <message>
        <source>This study has no annotator called “%1”.</source>
        <translation>Este estudio no tiene ningún anotador llamado «%1».</translation>
    </message>
    <message>
        <source>What makes a query ambiguous: gold, annotators, or auto (gold where there is one).</source>
        <translation>Qué decide si una consulta es ambigua: gold, annotators o auto (gold donde lo haya).</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Print the ids of the queries that match a filter, one a line.</source>
        <translation>Muestra los id de las consultas que coinciden con un filtro, uno por línea.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>Se detiene al llegar a este número.</translation>
    </message>
    <message>
        <source>Queries: %L1   Intents: %L2   Candidates: %L3   Annotators: %L4   Judgments: %L5 (%L6 skipped)</source>
        <translation>Consultas: %L1   Intenciones: %L2   Candidatas: %L3   Anotadores: %L4   Juicios: %L5 (omitidos: %L6)</translation>
    </message>
    <message>
        <source>n counts queries. Measures that these data can&apos;t give are left out; --json has them all, with the reasons.</source>
        <translation>n cuenta consultas. No se muestran las medidas que estos datos no permiten calcular; --json las incluye todas, con los motivos.</translation>
    </message>
    <message>
        <source>Print every measure, with its interval.</source>
        <translation>Muestra todas las medidas, con su intervalo.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Fue solo un ensayo. No se cambió nada.</translation>
    </message>
    <message>
        <source>Assigning</source>
        <translation>Asignando</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Empaquetando</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Fusionando</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>El estudio ya tiene todas estas anotaciones.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Disputes to decide: %L1. Conflicts to settle: %L2.</source>
        <translation>Disputas por decidir: %L1. Conflictos por resolver: %L2.</translation>
    </message>
    <message>
        <source>Analyses and training sets now leave out the labels of %1. Nothing was deleted.</source>
        <translation>Los análisis y los conjuntos de entrenamiento excluyen ahora las anotaciones de %1. No se eliminó nada.</translation>
    </message>
    <message>
        <source>The labels of %1 count again.</source>
        <translation>Las anotaciones de %1 vuelven a contar.</translation>
    </message>
    <message numerus="yes">
        <source>Removed the known answers of %Ln query(s).</source>
        <translation>
            <numerusform>Se quitaron las respuestas conocidas de %Ln consulta.</numerusform>
            <numerusform>Se quitaron las respuestas conocidas de %Ln consultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make someone&apos;s labels the answers of practice tasks or hidden checks.</source>
        <translation>Convierte las anotaciones de alguien en las respuestas de tareas de práctica o controles ocultos.</translation>
    </message>
    <message>
        <source>practice or check.</source>
        <translation>practice o check.</translation>
    </message>
    <message>
        <source>The annotator whose judgments become the answers. Their notes become the explanations.</source>
        <translation>De quién son los juicios que sirven de respuesta. Sus notas son las explicaciones.</translation>
    </message>
    <message>
        <source>Make the queries ordinary again.</source>
        <translation>Vuelve a dejar las consultas como normales.</translation>
    </message>
    <message>
        <source>Share the tasks out among a team, adding only what is missing.</source>
        <translation>Reparte las tareas entre un equipo, añadiendo solo lo que falta.</translation>
    </message>
    <message>
        <source>The whole team, separated by commas. Anyone else gives up their unfinished tasks. By default, the last team.</source>
        <translation>El equipo completo, separado por comas. Los demás ceden sus tareas sin terminar. Por defecto, el último equipo.</translation>
    </message>
    <message>
        <source>How many labels each task gets. By default the same as last time, or 1.</source>
        <translation>Anotaciones por tarea. Por defecto, como la última vez, o 1.</translation>
    </message>
    <message>
        <source>The share of the tasks that get the overlap, from 0 to 1 (1 by default). The others get one label.</source>
        <translation>La proporción de tareas con solapamiento, de 0 a 1 (1). Las demás reciben una anotación.</translation>
    </message>
    <message>
        <source>How many intents of each query to assign, highest weight first, or all. This changes the study&apos;s setting.</source>
        <translation>Intenciones por consulta, primero las de más peso, o all. Cambia el ajuste del estudio.</translation>
    </message>
    <message>
        <source>Only show the workload.</source>
        <translation>Solo muestra la carga de trabajo.</translation>
    </message>
    <message>
        <source>Write one annotator&apos;s tasks as a blinded study of their own.</source>
        <translation>Escribe las tareas de un anotador como un estudio ciego aparte.</translation>
    </message>
    <message>
        <source>The annotator whose tasks go into the pack.</source>
        <translation>De quién son las tareas.</translation>
    </message>
    <message>
        <source>Write a pack&apos;s work as one sealed file to send back.</source>
        <translation>Escribe el trabajo de un paquete en un archivo sellado para devolverlo.</translation>
    </message>
    <message>
        <source>Add the labels of packs that have come back.</source>
        <translation>Añade las anotaciones de los paquetes devueltos.</translation>
    </message>
    <message>
        <source>Only show what would arrive.</source>
        <translation>Solo muestra lo que llegaría.</translation>
    </message>
    <message>
        <source>Print who has done what and how well, and what is left.</source>
        <translation>Muestra quién hizo qué, con qué calidad y qué falta.</translation>
    </message>
    <message>
        <source>Leave an annotator out of analyses and training sets, deleting nothing.</source>
        <translation>Excluye a un anotador de los análisis y los conjuntos de entrenamiento, sin eliminar nada.</translation>
    </message>
    <message>
        <source>The annotator to exclude.</source>
        <translation>El anotador que se excluye.</translation>
    </message>
    <message>
        <source>Count their labels again.</source>
        <translation>Vuelve a contar sus anotaciones.</translation>
    </message>
    <message>
        <source>it is not defined for sets; see each tag</source>
        <translation>no está definido para conjuntos; mira cada etiqueta</translation>
    </message>
    <message>
        <source>no two annotators played different intents of a query</source>
        <translation>no hay dos anotadores que jugaran intenciones distintas de una consulta</translation>
    </message>
    <message>
        <source>no time was recorded</source>
        <translation>no se registró el tiempo</translation>
    </message>
    <message>
        <source>no reply was typed for an intent with a gold answer</source>
        <translation>no se escribió ninguna réplica con una respuesta de referencia</translation>
    </message>
    <message>
        <source>it needs three counted annotators who overlap</source>
        <translation>requiere tres anotadores que cuenten y se solapen</translation>
    </message>
    <message>
        <source>Asked, ambiguous</source>
        <translation>Preguntó, ambigua</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, ambiguous</source>
        <translation>No preguntó, ambigua</translation>
    </message>
    <message>
        <source>Asked, clear</source>
        <translation>Preguntó, clara</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, clear</source>
        <translation>No preguntó, clara</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Asks when ambiguous</source>
        <translation>Pregunta en ambiguas</translation>
    </message>
    <message>
        <source>Asks when clear</source>
        <translation>Pregunta en claras</translation>
    </message>
    <message>
        <source>Precision of asking</source>
        <translation>Precisión al preguntar</translation>
    </message>
    <message>
        <source>F1 of asking</source>
        <translation>F1 al preguntar</translation>
    </message>
    <message>
        <source>Specific questions</source>
        <translation>Preguntas concretas</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Solved after asking</source>
        <translation>Resuelto al preguntar</translation>
    </message>
    <message>
        <source>Solved without asking</source>
        <translation>Resuelto sin preguntar</translation>
    </message>
    <message>
        <source>Replies after asking</source>
        <translation>Réplicas tras preguntar</translation>
    </message>
    <message>
        <source>Redundant questions</source>
        <translation>Preguntas redundantes</translation>
    </message>
    <message>
        <source>Match score</source>
        <translation>Coincidencia</translation>
    </message>
    <message>
        <source>Answer F1</source>
        <translation>F1 de respuesta</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>Ganancia de información</translation>
    </message>
    <message>
        <source>it has no candidates</source>
        <translation>no tiene candidatas</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous</source>
        <translation>no consta ninguna consulta ambigua</translation>
    </message>
    <message>
        <source>no query is known to be clear</source>
        <translation>no consta ninguna consulta clara</translation>
    </message>
    <message>
        <source>it never asks on a query known to be ambiguous or clear</source>
        <translation>nunca pregunta donde se conoce la ambigüedad</translation>
    </message>
    <message>
        <source>it never asks</source>
        <translation>nunca pregunta</translation>
    </message>
    <message>
        <source>none of its candidates was played</source>
        <translation>no se jugó ninguna de sus candidatas</translation>
    </message>
    <message>
        <source>none of its answers was played</source>
        <translation>no se jugó ninguna de sus respuestas</translation>
    </message>
    <message>
        <source>no question has a played or recorded dialogue</source>
        <translation>ninguna pregunta tiene un diálogo jugado o grabado</translation>
    </message>
    <message>
        <source>no question has gold and real final answers</source>
        <translation>ninguna pregunta tiene respuestas finales reales y de referencia</translation>
    </message>
    <message>
        <source>it needs gold and real final answers</source>
        <translation>requiere respuestas finales reales y de referencia</translation>
    </message>
    <message>
        <source>none of its questions was simulated</source>
        <translation>no se simuló ninguna de sus preguntas</translation>
    </message>
    <message>
        <source>none of its questions was played</source>
        <translation>no se jugó ninguna de sus preguntas</translation>
    </message>
    <message>
        <source>it was never ranked against another</source>
        <translation>nunca se comparó con otro en un ranking</translation>
    </message>
    <message>
        <source>no ranking has a known order of cards</source>
        <translation>no se conoce el orden de las tarjetas de ningún ranking</translation>
    </message>
    <message>
        <source>no query has both a first and a final winner</source>
        <translation>ninguna consulta tiene ganadora inicial y final</translation>
    </message>
    <message>
        <source>nobody gave both a first and a final ranking</source>
        <translation>nadie dio un ranking inicial y otro final</translation>
    </message>
    <message>
        <source>no ranked pair differs in length</source>
        <translation>ningún par ordenado difiere en longitud</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Grado de ambigüedad</translation>
    </message>
    <message>
        <source>Ambiguity tags</source>
        <translation>Etiquetas de ambigüedad</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Primera impresión</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>Valoración: %1</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>Mejor la primera</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Second is better</source>
        <translation>Mejor la segunda</translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) was guessed by rule.</source>
        <translation>
            <numerusform>El tipo de %Ln candidata se dedujo con reglas.</numerusform>
            <numerusform>El tipo de %Ln candidatas se dedujo con reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No query has a value for “%1” in its meta.</source>
        <translation>Ninguna consulta tiene un valor de «%1» en meta.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>No se puede conectar con el servidor del modelo. Comprueba que esté en marcha y revisa su dirección.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>El servidor rechazó la clave. Defínela en SECONDTURN_API_KEY o, para la ventana, en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>El servidor no conoce ese modelo o esa dirección. La dirección suele terminar en /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>La cuenta agotó su cuota y esperar no servirá. Revisa su facturación.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>El servidor redirigió a otra dirección, que no se siguió. Si confías en ella, escríbela en lugar de la actual.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>El servidor pide esperar más de dos minutos. Reinténtalo más tarde.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>No se envió nada porque no has aprobado las direcciones de los modelos de este estudio.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>El servidor está ocupado o sigue cargando. Reinténtalo en un rato.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>El servidor falló. Reinténtalo o revisa su registro.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>El servidor rechazó la solicitud. Puede que el diálogo sea demasiado largo o que no admita algún parámetro.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>El servidor tardó demasiado. Reinténtalo o aumenta el tiempo de espera.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>La respuesta se cortó antes de terminar. Reinténtalo.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>La respuesta llegó al límite de tokens antes de terminar. Reinténtalo o aumenta el límite.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>El filtro del servidor detuvo la respuesta.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>El modelo no respondió nada. Reinténtalo.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>La salida no tenía la forma pedida. Reinténtalo o usa un modelo más potente.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>An address begins with http:// or https://, as in http://localhost:11434/v1.</source>
        <translation>Una dirección empieza por http:// o https://, como http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>An address can&apos;t hold a password or anything after a “?”, since it is stored in the study. Give the key separately.</source>
        <translation>La dirección se guarda en el estudio, así que no puede llevar contraseña ni nada después de un «?». Indica la clave aparte.</translation>
    </message>
    <message>
        <source>a tool call with the arguments %1</source>
        <translation>una llamada a herramienta con los argumentos %1</translation>
    </message>
    <message>
        <source>★</source>
        <translation>★</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Ambigua</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Judgments</source>
        <translation>Juicios</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Samples differ</source>
        <translation>Divergencia</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries, and not all with the same value.</source>
        <translation>Se necesitan dos anotadores que hayan anotado las mismas consultas, y no todas con el mismo valor.</translation>
    </message>
    <message>
        <source>Do annotators agree?</source>
        <translation>¿Coinciden los anotadores?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α per question, 95% interval</source>
        <translation>α de Krippendorff por pregunta, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance; outcomes, rankings and ratings are compared only under the same intent.</source>
        <translation>1 es acuerdo total y 0 es azar; los resultados, rankings y valoraciones solo se comparan con la misma intención.</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>Do the coefficients agree?</source>
        <translation>¿Coinciden los coeficientes?</translation>
    </message>
    <message>
        <source>Four coefficients per question</source>
        <translation>Cuatro coeficientes por pregunta</translation>
    </message>
    <message>
        <source>Where one value dominates, α and κ are low though nearly all labels are equal; AC1 corrects for chance without that effect.</source>
        <translation>Si domina un valor, α y κ son bajos aunque casi todas las anotaciones coincidan; AC1 corrige el azar sin ese efecto.</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>α de Krippendorff</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>κ de Fleiss</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 de Gwet</translation>
    </message>
    <message>
        <source>Share equal</source>
        <translation>Acuerdo simple</translation>
    </message>
    <message>
        <source>How much does the intent matter?</source>
        <translation>¿Cuánto importa la intención?</translation>
    </message>
    <message>
        <source>Agreement on rankings of the same queries, 95% interval</source>
        <translation>Acuerdo en los rankings de las mismas consultas, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Annotators who played different users should agree less. The gap between the two marks shows the effect of the ambiguity.</source>
        <translation>Quienes hicieron de usuarios distintos deberían coincidir menos; la distancia entre las dos marcas es la propia ambigüedad.</translation>
    </message>
    <message>
        <source>same intent</source>
        <translation>misma intención</translation>
    </message>
    <message>
        <source>different intents</source>
        <translation>intenciones distintas</translation>
    </message>
    <message>
        <source>Which tags are understood alike?</source>
        <translation>¿Qué etiquetas se entienden igual?</translation>
    </message>
    <message>
        <source>Agreement on whether a tag applies, 95% interval</source>
        <translation>Acuerdo sobre si una etiqueta corresponde, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A tag with a low α needs a sharper definition; AC1 is high for any rare tag.</source>
        <translation>Una etiqueta con α bajo necesita una definición más precisa; AC1 es alto en cualquier etiqueta poco frecuente.</translation>
    </message>
    <message>
        <source>This needs two annotators who have tagged the same queries.</source>
        <translation>Se necesitan dos anotadores que hayan etiquetado las mismas consultas.</translation>
    </message>
    <message>
        <source>AC1</source>
        <translation>AC1</translation>
    </message>
    <message>
        <source>Who agrees with whom?</source>
        <translation>¿Quién coincide con quién?</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>κ de Cohen</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance, so a faint row is someone who labels unlike the rest.</source>
        <translation>1 es acuerdo total y 0 es azar, así que una fila tenue es alguien que anota distinto del resto.</translation>
    </message>
    <message>
        <source>Where do two annotators differ?</source>
        <translation>¿En qué difieren dos anotadores?</translation>
    </message>
    <message>
        <source>Shared labels</source>
        <translation>Anotaciones en común</translation>
    </message>
    <message>
        <source>Rows are the first annotator&apos;s labels and columns the second&apos;s, so every cell off the diagonal is a disagreement.</source>
        <translation>Las filas son las anotaciones del primer anotador y las columnas, las del segundo: todo lo que queda fuera de la diagonal es desacuerdo.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Does agreement drift?</source>
        <translation>¿Varía el acuerdo con el tiempo?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α over time, 95% interval</source>
        <translation>α de Krippendorff en el tiempo, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Each row is an equal share of the queries, in order of their last label&apos;s time. A fall suggests fatigue or harder data.</source>
        <translation>Cada fila es una parte igual de las consultas, según la fecha de su última anotación; una caída sugiere fatiga o datos más difíciles.</translation>
    </message>
    <message>
        <source>This needs at least 20 queries that two annotators have labelled, with the times of their labels.</source>
        <translation>Se necesitan al menos 20 consultas anotadas por dos anotadores, con la hora de sus anotaciones.</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>nothing shared with a counted annotator</source>
        <translation>nada en común con un anotador que cuente</translation>
    </message>
    <message>
        <source>Who agrees with the others?</source>
        <translation>¿Quién coincide con los demás?</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α against the counted others, 95% interval</source>
        <translation>α de Krippendorff frente a los demás que cuentan, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Someone who clicks at random lies near 0. Models and simulated annotators are listed even where they don&apos;t count.</source>
        <translation>Quien hace clic al azar queda cerca de 0. Los modelos y los anotadores simulados aparecen aunque no cuenten.</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries.</source>
        <translation>Se necesitan dos anotadores que hayan anotado las mismas consultas.</translation>
    </message>
    <message>
        <source>Who is reliable?</source>
        <translation>¿Quién es fiable?</translation>
    </message>
    <message>
        <source>Dawid-Skene accuracy</source>
        <translation>Exactitud de Dawid-Skene</translation>
    </message>
    <message>
        <source>The expected share of their labels that are right, if the truth is inferred from all counted labels.</source>
        <translation>La proporción esperada de sus anotaciones que son correctas, si la verdad se infiere de todas las que cuentan.</translation>
    </message>
    <message>
        <source>This needs three counted annotators who have labelled the same queries.</source>
        <translation>Se necesitan tres anotadores que cuenten y hayan anotado las mismas consultas.</translation>
    </message>
    <message>
        <source>Who has done how much?</source>
        <translation>¿Cuánto ha hecho cada uno?</translation>
    </message>
    <message>
        <source>Tasks judged</source>
        <translation>Tareas juzgadas</translation>
    </message>
    <message numerus="yes">
        <source>These queries have %Ln task(s); skipped ones aren&apos;t counted.</source>
        <translation>
            <numerusform>Estas consultas tienen %Ln tarea; las omitidas no cuentan.</numerusform>
            <numerusform>Estas consultas tienen %Ln tareas; las omitidas no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs judgments.</source>
        <translation>Se necesitan juicios.</translation>
    </message>
    <message>
        <source>How long does a task take?</source>
        <translation>¿Cuánto dura una tarea?</translation>
    </message>
    <message>
        <source>Mean seconds, 95% interval</source>
        <translation>Media en segundos, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Idle time is left out.</source>
        <translation>No incluye el tiempo inactivo.</translation>
    </message>
    <message>
        <source>This needs judgments that recorded their time.</source>
        <translation>Se necesitan juicios con el tiempo registrado.</translation>
    </message>
    <message>
        <source>Who favours the first card?</source>
        <translation>¿Quién favorece la primera tarjeta?</translation>
    </message>
    <message>
        <source>Pairs won by the card shown earlier, 95% interval</source>
        <translation>Pares que ganó la tarjeta mostrada antes, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Cards are shuffled, so an interval that excludes 50% suggests a bias for one position.</source>
        <translation>Las tarjetas se barajan, así que un intervalo que no incluye el 50&#xa0;% sugiere un hábito.</translation>
    </message>
    <message>
        <source>This needs rankings whose order of cards is known.</source>
        <translation>Se necesitan rankings cuyo orden de tarjetas se conozca.</translation>
    </message>
    <message>
        <source>Whose replies give the answer away?</source>
        <translation>¿Quién revela la respuesta al contestar?</translation>
    </message>
    <message>
        <source>Replies that hold the gold answer, 95% interval</source>
        <translation>Réplicas que contienen la respuesta de referencia, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A real user wouldn&apos;t know the answer, so such a reply makes the question look too good.</source>
        <translation>Un usuario real no sabría la respuesta, así que una réplica así favorece a la pregunta.</translation>
    </message>
    <message>
        <source>This needs replies under intents with gold answers.</source>
        <translation>Se necesitan réplicas en intenciones con respuestas de referencia.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Clarification</source>
        <translation>Aclaración</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Preferencia</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2, on %L3 queries</source>
        <translation>%L1 de %L2, en %L3 consultas</translation>
    </message>
    <message>
        <source>Ranking agreement, α</source>
        <translation>Acuerdo en rankings, α</translation>
    </message>
    <message>
        <source>Asked when needed</source>
        <translation>Preguntó cuando debía</translation>
    </message>
    <message>
        <source>Winner changed after role-play</source>
        <translation>Otra ganadora tras el juego de rol</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This needs candidates, and queries that a gold label or the annotators call ambiguous or clear.</source>
        <translation>Se necesitan candidatas y consultas que la referencia o los anotadores consideren ambiguas o claras.</translation>
    </message>
    <message>
        <source>Where does the decision go wrong?</source>
        <translation>¿Dónde falla la decisión?</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatas</translation>
    </message>
    <message>
        <source>The two middle columns are the mistakes: questions that were missed, and questions that weren&apos;t needed.</source>
        <translation>Las dos columnas centrales son los errores: preguntas que faltaron y preguntas que sobraron.</translation>
    </message>
    <message>
        <source>What does each system do?</source>
        <translation>¿Qué hace cada sistema?</translation>
    </message>
    <message>
        <source>Share of its candidates</source>
        <translation>Proporción de sus candidatas</translation>
    </message>
    <message>
        <source>Each row adds up to 100%. Of %L1 candidates, %L2 had their kind only guessed by a rule.</source>
        <translation>Cada fila suma el 100&#xa0;%. Tipos solo deducidos con reglas: %L2 de %L1.</translation>
    </message>
    <message>
        <source>This needs candidates.</source>
        <translation>Se necesitan candidatas.</translation>
    </message>
    <message>
        <source>How are the questions rated?</source>
        <translation>¿Cómo se valoran las preguntas?</translation>
    </message>
    <message>
        <source>Mean rating, from 1 to 5</source>
        <translation>Valoración media, de 1 a 5</translation>
    </message>
    <message>
        <source>Higher is better; ratings are optional, so n may be small.</source>
        <translation>Cuanto más alta, mejor; valorar es opcional, así que n puede ser pequeño.</translation>
    </message>
    <message>
        <source>This needs ratings, which annotators give under a card&apos;s details.</source>
        <translation>Se necesitan valoraciones, que los anotadores dan en los detalles de una tarjeta.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>On which queries?</source>
        <translation>¿En qué consultas?</translation>
    </message>
    <message>
        <source>Each system on each group of queries</source>
        <translation>Cada sistema en cada grupo de consultas</translation>
    </message>
    <message>
        <source>A query can be in several rows. Groups may be small, so point at a cell for its n and interval.</source>
        <translation>Una consulta puede estar en varias filas. Los grupos pueden ser pequeños: apunta a una celda para ver su n y su intervalo.</translation>
    </message>
    <message>
        <source>This needs tagged queries, or a field of their meta to group by.</source>
        <translation>Se necesitan consultas etiquetadas o un campo meta por el que agrupar.</translation>
    </message>
    <message>
        <source>These groups give no value. Choose another measure, or a field of the meta, above.</source>
        <translation>Estos grupos no dan ningún valor. Elige arriba otra medida o un campo meta.</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>¿Qué sale mal?</translation>
    </message>
    <message>
        <source>Queries with each failure</source>
        <translation>Consultas con cada fallo</translation>
    </message>
    <message>
        <source>A query can be in several rows.</source>
        <translation>Una consulta puede estar en varias filas.</translation>
    </message>
    <message>
        <source>No failure was found. Most kinds of failure need labels, or queries known to be ambiguous or clear.</source>
        <translation>No se encontraron fallos. La mayoría requiere anotaciones o consultas que consten como ambiguas o claras.</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>consultas</translation>
    </message>
    <message>
        <source>it needs judgments</source>
        <translation>requiere juicios</translation>
    </message>
    <message>
        <source>Who asks, and when?</source>
        <translation>¿Quién pregunta y cuándo?</translation>
    </message>
    <message>
        <source>Clarification rate, 95% interval</source>
        <translation>Tasa de aclaración, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A good system asks on ambiguous queries and not on clear ones, so those two marks lie far apart.</source>
        <translation>Un buen sistema pregunta en las consultas ambiguas y no en las claras, así que esas dos marcas quedan muy separadas.</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>ambigua</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>clara</translation>
    </message>
    <message>
        <source>all queries</source>
        <translation>todas las consultas</translation>
    </message>
    <message>
        <source>Is the decision to ask right?</source>
        <translation>¿Es acertada la decisión de preguntar?</translation>
    </message>
    <message>
        <source>Asking as a detector of ambiguity, 95% interval</source>
        <translation>Preguntar como detector de ambigüedad, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Precision is the share of questions that were needed, and recall the share of ambiguous queries that got one.</source>
        <translation>La precisión es la proporción de preguntas que hacían falta; la exhaustividad, la de consultas ambiguas que recibieron una.</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisión</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Did asking help?</source>
        <translation>¿Sirvió preguntar?</translation>
    </message>
    <message>
        <source>Plays wholly solved, 95% interval</source>
        <translation>Partidas resueltas del todo, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A system asks and answers on different queries, so filter by is:ambiguous to compare like with like.</source>
        <translation>Un sistema pregunta en unas consultas y responde en otras: filtra por is:ambiguous para comparar en igualdad.</translation>
    </message>
    <message>
        <source>This needs outcomes from the role-play.</source>
        <translation>Se necesitan resultados del juego de rol.</translation>
    </message>
    <message>
        <source>after asking</source>
        <translation>al preguntar</translation>
    </message>
    <message>
        <source>without asking</source>
        <translation>sin preguntar</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Are the questions good?</source>
        <translation>¿Son buenas las preguntas?</translation>
    </message>
    <message>
        <source>Share of its questions, 95% interval</source>
        <translation>Proporción de sus preguntas, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A question is specific if its kind, as given or corrected, is not generic. It is redundant if it was marked as needless or as one too many.</source>
        <translation>Es concreta si su tipo, original o corregido, no es genérico; es redundante si se marcó como innecesaria o como una de más.</translation>
    </message>
    <message>
        <source>This needs candidates that ask.</source>
        <translation>Se necesitan candidatas que pregunten.</translation>
    </message>
    <message>
        <source>specific</source>
        <translation>concretas</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>redundantes</translation>
    </message>
    <message>
        <source>How many turns does it take?</source>
        <translation>¿Cuántos turnos hacen falta?</translation>
    </message>
    <message>
        <source>The user&apos;s replies after a question, 95% interval</source>
        <translation>Réplicas del usuario tras una pregunta, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Direct answers are left out; where a question was never played, its recorded dialogues count.</source>
        <translation>No incluye las respuestas directas; si una pregunta nunca se jugó, cuentan sus diálogos grabados.</translation>
    </message>
    <message>
        <source>This needs played or recorded dialogues.</source>
        <translation>Se necesitan diálogos jugados o grabados.</translation>
    </message>
    <message>
        <source>replies</source>
        <translation>réplicas</translation>
    </message>
    <message>
        <source>Do the final answers match the gold ones?</source>
        <translation>¿Coinciden las respuestas finales con las de referencia?</translation>
    </message>
    <message>
        <source>Automatic scores, 95% interval</source>
        <translation>Puntuaciones automáticas, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Both need an exact match, so they suit short answers. The match score is the share of intents for which a question led to the gold answer.</source>
        <translation>Ambas exigen igualdad exacta, así que sirven para respuestas cortas; la coincidencia es la proporción de intenciones a las que una pregunta llevó a su respuesta.</translation>
    </message>
    <message>
        <source>This needs intents with gold answers, and final answers that a model really gave.</source>
        <translation>Se necesitan intenciones con respuestas de referencia y respuestas finales que un modelo haya dado de verdad.</translation>
    </message>
    <message>
        <source>match score</source>
        <translation>coincidencia</translation>
    </message>
    <message>
        <source>answer F1</source>
        <translation>F1 de respuesta</translation>
    </message>
    <message>
        <source>How much does a question reveal?</source>
        <translation>¿Cuánto revela una pregunta?</translation>
    </message>
    <message>
        <source>Expected information gain in bits, 95% interval</source>
        <translation>Ganancia de información esperada en bits, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>One bit means that the question doubles a model&apos;s belief in the true intent. This is the model&apos;s own estimate.</source>
        <translation>Un bit duplica la creencia de un modelo en la intención real; es una estimación del propio modelo.</translation>
    </message>
    <message>
        <source>This needs a simulated user, on queries with several intents. Start one under Study ▸ Models.</source>
        <translation>Se necesita un usuario simulado en consultas con varias intenciones. Inicia uno en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>bits</translation>
    </message>
    <message>
        <source>after role-play</source>
        <translation>tras el juego de rol</translation>
    </message>
    <message>
        <source>first impression</source>
        <translation>primera impresión</translation>
    </message>
    <message>
        <source>Win rate, 95% interval</source>
        <translation>Tasa de victorias, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Each row is the share of its comparisons that it won. A tie counts as half, and 50% is even.</source>
        <translation>La proporción de pares que ganó frente a los demás; un empate vale la mitad y el 50&#xa0;% indica igualdad.</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that differ in this way.</source>
        <translation>Se necesitan rankings de candidatas que difieran en esto.</translation>
    </message>
    <message>
        <source>Bradley-Terry strength after the role-play, 95% interval</source>
        <translation>Fuerza de Bradley-Terry tras el juego de rol, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>0 is average, and being 1 ahead means winning 73% of pairs. Unlike a win rate, strength allows for how strong the opponents were.</source>
        <translation>0 es la media, y una ventaja de 1 supone ganar el 73&#xa0;% de los pares; a diferencia de la tasa de victorias, considera quién se enfrentó a quién.</translation>
    </message>
    <message>
        <source>This needs rankings in which all were compared, directly or through others, and none is undefeated.</source>
        <translation>Se necesitan rankings en los que todos se hayan enfrentado, directamente o a través de otros, y ninguno esté invicto.</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>This needs queries with a first impression, and final rankings under most of their intents.</source>
        <translation>Se necesitan consultas con primera impresión y con rankings finales en la mayoría de sus intenciones.</translation>
    </message>
    <message>
        <source>Does the winner change?</source>
        <translation>¿Cambia la ganadora?</translation>
    </message>
    <message>
        <source>Share of queries, 95% interval</source>
        <translation>Proporción de consultas, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>A query&apos;s winner is its best candidate over all annotators and intents.</source>
        <translation>La ganadora de una consulta es su mejor candidata entre todos los anotadores e intenciones.</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b between one annotator&apos;s two rankings: %1.</source>
        <translation>τ-b de Kendall entre los dos rankings de un anotador: %1.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>proporción</translation>
    </message>
    <message>
        <source>Winner changed</source>
        <translation>Otra ganadora</translation>
    </message>
    <message>
        <source>First winner asks</source>
        <translation>La inicial pregunta</translation>
    </message>
    <message>
        <source>Final winner asks</source>
        <translation>La final pregunta</translation>
    </message>
    <message>
        <source>In which direction?</source>
        <translation>¿En qué sentido?</translation>
    </message>
    <message>
        <source>Queries whose winner changed</source>
        <translation>Consultas cuya ganadora cambió</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test that the first two rows are equally likely: p = %1.</source>
        <translation>Prueba exacta de McNemar de que las dos primeras filas son igual de probables: p = %1.</translation>
    </message>
    <message>
        <source>No winner changed.</source>
        <translation>No cambió ninguna ganadora.</translation>
    </message>
    <message>
        <source>To one that asks</source>
        <translation>Pasa a preguntar</translation>
    </message>
    <message>
        <source>Away from asking</source>
        <translation>Deja de preguntar</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Otro cambio</translation>
    </message>
    <message>
        <source>Do position and length sway the ranking?</source>
        <translation>¿Influyen la posición y la longitud en el ranking?</translation>
    </message>
    <message>
        <source>Share of pairs won, 95% interval</source>
        <translation>Proporción de pares ganados, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Cards are shuffled, so position should give 50%; a longer response may also simply be better.</source>
        <translation>Las tarjetas se barajan, así que la posición debería dar el 50&#xa0;%; una respuesta más larga también puede ser mejor, sin más.</translation>
    </message>
    <message>
        <source>This needs rankings.</source>
        <translation>Se necesitan rankings.</translation>
    </message>
    <message>
        <source>Shown earlier</source>
        <translation>Mostrada antes</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>What does the second turn change?</source>
        <translation>¿Qué cambia el segundo turno?</translation>
    </message>
    <message>
        <source>Which system wins?</source>
        <translation>¿Qué sistema gana?</translation>
    </message>
    <message>
        <source>How strong is each kind?</source>
        <translation>¿Qué fuerza tiene cada tipo?</translation>
    </message>
    <message>
        <source>How strong is each system?</source>
        <translation>¿Qué fuerza tiene cada sistema?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Should have asked</source>
        <translation>Debió preguntar</translation>
    </message>
    <message>
        <source>Asked needlessly</source>
        <translation>Preguntó sin necesidad</translation>
    </message>
    <message>
        <source>Asked and still failed</source>
        <translation>Preguntó y aun así falló</translation>
    </message>
    <message>
        <source>Asked generically</source>
        <translation>Preguntó sin concretar</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Supuso mal</translation>
    </message>
    <message>
        <source>The winner changed</source>
        <translation>Cambió la ganadora</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señalada</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin anotar</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>A medias</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Adjudicated</source>
        <translation>Arbitrada</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Destacada</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Con nota</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Hidden check</source>
        <translation>Control oculto</translation>
    </message>
    <message>
        <source>%1: takes one of %2, not “%3”.</source>
        <translation>%1: admite uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>Failure cases</source>
        <translation>Casos de fallo</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>No step of the strategy gave a response.</source>
        <translation>Ningún paso de la estrategia dio una respuesta.</translation>
    </message>
    <message>
        <source>The system “%1” was made by %2 with the strategy %3. Give this one another name.</source>
        <translation>El sistema «%1» lo creó %2 con la estrategia %3. Ponle otro nombre a este.</translation>
    </message>
    <message>
        <source>intent %1, candidates %2</source>
        <translation>intención %1, candidatas %2</translation>
    </message>
    <message>
        <source>a real follow-up for each question (simulate the user to get one)</source>
        <translation>una continuación real para cada pregunta, que se obtiene al simular</translation>
    </message>
    <message>
        <source>gold answers, or a model as the judge</source>
        <translation>respuestas de referencia o un modelo como juez</translation>
    </message>
    <message>
        <source>intents, which a model can propose</source>
        <translation>intenciones, que un modelo puede proponer</translation>
    </message>
    <message>
        <source>candidate %1, intent %2</source>
        <translation>candidata %1, intención %2</translation>
    </message>
    <message>
        <source>information gain of %1</source>
        <translation>ganancia de información de %1</translation>
    </message>
    <message>
        <source>The longer side</source>
        <translation>El lado más largo</translation>
    </message>
    <message>
        <source>The side shown first</source>
        <translation>El lado mostrado primero</translation>
    </message>
    <message>
        <source>The side that asks</source>
        <translation>El lado que pregunta</translation>
    </message>
    <message>
        <source>no such pair</source>
        <translation>ningún par así</translation>
    </message>
    <message>
        <source>No query in this set is known to be clear. Without clear ones, a model learns always to ask.</source>
        <translation>En este conjunto no consta ninguna consulta clara. Sin consultas claras, un modelo aprende a preguntar siempre.</translation>
    </message>
    <message>
        <source>Some questions were judged by the gold answer, which is the best that asking could achieve.</source>
        <translation>Algunas preguntas se juzgaron con la respuesta de referencia, que es lo mejor que se podría lograr preguntando.</translation>
    </message>
    <message>
        <source>Rankings after the role-play</source>
        <translation>Rankings tras el juego de rol</translation>
    </message>
    <message>
        <source>First impressions (single-turn baseline)</source>
        <translation>Primeras impresiones (base de un turno)</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>sin decidir</translation>
    </message>
    <message>
        <source>the played intents are below the minimum coverage</source>
        <translation>las intenciones jugadas no llegan a la cobertura mínima</translation>
    </message>
    <message>
        <source>marked “all are bad”</source>
        <translation>marcado con «todas son malas»</translation>
    </message>
    <message>
        <source>the final answers came from another source</source>
        <translation>las respuestas finales son de otra fuente</translation>
    </message>
    <message>
        <source>too few annotators</source>
        <translation>muy pocos anotadores</translation>
    </message>
    <message>
        <source>the margin is below the minimum</source>
        <translation>el margen no llega al mínimo</translation>
    </message>
    <message>
        <source>a candidate has no text</source>
        <translation>una candidata no tiene texto</translation>
    </message>
    <message>
        <source>it would repeat the same text</source>
        <translation>diría lo mismo dos veces</translation>
    </message>
    <message>
        <source>no answer was really given to a reply</source>
        <translation>una réplica no recibió respuesta real</translation>
    </message>
    <message>
        <source>the format can&apos;t hold these messages</source>
        <translation>el formato no admite estos mensajes</translation>
    </message>
    <message>
        <source>train</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>A split is written as 80/10/10 (train, validation, test) or 90/10 (train, test), not “%1”.</source>
        <translation>Una partición se escribe 80/10/10 (entrenamiento, validación, prueba) o 90/10 (entrenamiento, prueba), no «%1».</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Leer y etiquetar</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Juego de rol</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Indica su grado de ambigüedad</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Ordena las respuestas de mejor a peor</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Ordena los diálogos de mejor a peor</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Escribe qué quiere este usuario</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Termina de escribir la respuesta de %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 aún no tiene respuesta</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Indica cómo terminó</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Contesta a la pregunta</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Indica cómo terminó %1 para ordenar</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Contesta a %1 para poder ordenar</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>referencia: %1</translation>
    </message>
    <message>
        <source>annotators: %1</source>
        <translation>anotadores: %1</translation>
    </message>
    <message>
        <source>gold tags: %1</source>
        <translation>etiquetas de referencia: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Contexto:</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (deducido)</translation>
    </message>
    <message>
        <source>gains %L1 bits</source>
        <translation>gana %L1 bits</translation>
    </message>
    <message>
        <source>A logged decision, with no text</source>
        <translation>Una decisión registrada, sin texto</translation>
    </message>
    <message>
        <source>The user, simulated by %1, couldn&apos;t answer</source>
        <translation>El usuario, simulado por %1, no supo contestar</translation>
    </message>
    <message>
        <source>Simulated by %1</source>
        <translation>Simulado por %1</translation>
    </message>
    <message>
        <source>The reply gives the answer away</source>
        <translation>La réplica revela la respuesta</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidata</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Intención:</translation>
    </message>
    <message>
        <source>corrected after the intent was shown</source>
        <translation>corregido tras mostrarse la intención</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Palabras marcadas</translation>
    </message>
    <message>
        <source>At first sight</source>
        <translation>A primera vista</translation>
    </message>
    <message>
        <source>Played as: %1</source>
        <translation>Jugada como: %1</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>It said</source>
        <translation>Decía</translation>
    </message>
    <message>
        <source>Earlier revisions</source>
        <translation>Revisiones anteriores</translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation>Mensajes anteriores</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (recortado)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Sin intención concreta</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(escrita por un modelo)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Usuario:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Asistente:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Grabada para la réplica «%1»</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>No se pudo contestar</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Tipo: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitraje</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Todas son malas</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Omitida: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Señalada: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Not shown: %1 %2</source>
        <translation>No se muestra: %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n human annotator(s)</source>
        <translation>
            <numerusform>%n anotador humano</numerusform>
            <numerusform>%n anotadores humanos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n modelo</numerusform>
            <numerusform>%n modelos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated annotator(s)</source>
        <translation>
            <numerusform>%n anotador simulado</numerusform>
            <numerusform>%n anotadores simulados</numerusform>
        </translation>
    </message>
    <message>
        <source>No judgments are counted.</source>
        <translation>No se cuenta ningún juicio.</translation>
    </message>
    <message>
        <source>%L1 judgments by %2 are counted.</source>
        <translation>Se cuentan %L1 juicios de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them record no order of cards or no outcomes, and follow the protocol of their own source.</source>
        <translation>
            <numerusform>De ellos, %Ln no registra el orden de las tarjetas o los resultados, y sigue el protocolo de su propia fuente.</numerusform>
            <numerusform>De ellos, %Ln no registran el orden de las tarjetas o los resultados, y siguen el protocolo de su propia fuente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity and ranked its candidates as they stood.</source>
        <translation>En la anotación de preferencias de doble turno, los anotadores primero valoraron y etiquetaron la ambigüedad de una consulta y ordenaron sus candidatas tal cual.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity.</source>
        <translation>En la anotación de preferencias de doble turno, los anotadores primero valoraron y etiquetaron la ambigüedad de una consulta.</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, judged how each conversation ended, and only then ranked, blind to the systems and in shuffled order.</source>
        <translation>Después hicieron de un usuario con una intención dada, contestaron a cada pregunta aclaratoria, juzgaron cómo terminó cada conversación y solo entonces las ordenaron, sin conocer los sistemas y con una presentación aleatoria.</translation>
    </message>
    <message>
        <source>Up to %1 intents were played for a query, with up to %2 candidates in a task.</source>
        <translation>Se jugaron hasta %1 intenciones por consulta, con hasta %2 candidatas por tarea.</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2: %L1</translation>
    </message>
    <message>
        <source>Final answers by source: %1.</source>
        <translation>Respuestas finales por fuente: %1.</translation>
    </message>
    <message>
        <source>The analysis covers %L1 queries with %L2 intents and %L3 candidate responses from %L4 systems.</source>
        <translation>El análisis abarca %L1 consultas con %L2 intenciones y %L3 respuestas candidatas de %L4 sistemas.</translation>
    </message>
    <message>
        <source>They were selected by the filter “%1”.</source>
        <translation>Se seleccionaron con el filtro «%1».</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label.</source>
        <translation>Una consulta se considera ambigua según su anotación de referencia.</translation>
    </message>
    <message>
        <source>A query counts as ambiguous when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>Una consulta se considera ambigua si la mediana de las valoraciones de los anotadores es 3 o más, sobre 4.</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label or, without one, when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>Una consulta se considera ambigua según su anotación de referencia o, a falta de ella, si la mediana de las valoraciones de los anotadores es 3 o más, sobre 4.</translation>
    </message>
    <message>
        <source>Agreement is Krippendorff&apos;s alpha: ordinal, with the MASI distance for tag sets, and over mirrored pairs for rankings, which are compared only within an intent.</source>
        <translation>El acuerdo es el alfa de Krippendorff: ordinal, con la distancia MASI para los conjuntos de etiquetas y sobre pares reflejados para los rankings, que solo se comparan dentro de una misma intención.</translation>
    </message>
    <message>
        <source>Intervals are 95%: Wilson&apos;s where a query gives one observation, and otherwise clustered by query with the delta method; n counts queries.</source>
        <translation>Los intervalos son del 95&#xa0;%: de Wilson cuando cada consulta da una observación y, si no, agrupados por consulta con el método delta; n cuenta consultas.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Sample failures</source>
        <translation>Ejemplos de fallos</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Versión %1, %2 (cuenta por ahora)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Versión %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Anotador %1</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Coincides en lo esencial con el responsable del estudio.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ El responsable del estudio lo ve de otra manera.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>El responsable explica:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>El responsable</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>La respuesta, de %1</translation>
    </message>
    <message>
        <source>needs a prior: some never lose to the rest, or were never compared with them</source>
        <translation>requiere una distribución a priori: algunos nunca pierden contra el resto o nunca se enfrentan a él</translation>
    </message>
    <message>
        <source>nothing has been labelled by two annotators</source>
        <translation>no hay nada anotado por dos anotadores</translation>
    </message>
    <message>
        <source>all shared labels have the same value</source>
        <translation>todas las anotaciones en común tienen el mismo valor</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>undefined: %1</source>
        <translation>indefinido: %1</translation>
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
        <translation>el id «%1» ya corresponde a «%2», pero aquí es «%3»</translation>
    </message>
    <message>
        <source>the label %1 is already in the study with other content; a changed label needs a new UUID and a later time</source>
        <translation>la anotación %1 ya está en el estudio con otro contenido; una anotación modificada necesita un UUID nuevo y una hora posterior</translation>
    </message>
    <message>
        <source>another record gives this query the opposite gold label</source>
        <translation>otro registro da a esta consulta la anotación de referencia contraria</translation>
    </message>
    <message>
        <source>a label has no UUID of its own.</source>
        <translation>una anotación no tiene UUID propio.</translation>
    </message>
    <message>
        <source>a label replaces one that is missing, someone else&apos;s, or itself.</source>
        <translation>una anotación reemplaza a una que falta, a una ajena o a sí misma.</translation>
    </message>
    <message>
        <source>a label or round refers to a candidate that isn&apos;t there.</source>
        <translation>una anotación o una ronda remite a una candidata que no existe.</translation>
    </message>
    <message>
        <source>a label holds a value that is out of range.</source>
        <translation>una anotación contiene un valor fuera de rango.</translation>
    </message>
    <message>
        <source>a judgment refers to an intent that isn&apos;t there.</source>
        <translation>un juicio remite a una intención que no existe.</translation>
    </message>
    <message>
        <source>Gold labels, else annotators</source>
        <translation>Referencia o, si no, anotadores</translation>
    </message>
    <message>
        <source>Gold labels only</source>
        <translation>Solo la referencia</translation>
    </message>
    <message>
        <source>Annotators only</source>
        <translation>Solo los anotadores</translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n simulated annotator(s).</source>
        <translation>
            <numerusform>Incluye anotaciones de %n anotador simulado.</numerusform>
            <numerusform>Incluye anotaciones de %n anotadores simulados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n model(s).</source>
        <translation>
            <numerusform>Incluye anotaciones de %n modelo.</numerusform>
            <numerusform>Incluye anotaciones de %n modelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labels from %n other annotator(s) are not counted.</source>
        <translation>
            <numerusform>No se cuentan las anotaciones de %n anotador más.</numerusform>
            <numerusform>No se cuentan las anotaciones de otros %n anotadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>La etiqueta necesita un nombre.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>La tecla %1 ya es de «%2».</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Una etiqueta no puede ir dentro de sí misma.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Por ejemplo: %2</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Algo ambigua</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Imposible responder sin preguntar</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Pregunta concreta</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Pregunta genérica</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Respuesta directa</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Dice qué supone</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Cubre cada sentido</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Corrige la premisa</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Negativa</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Usa herramienta</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Resuelto en parte</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Respuesta en vivo</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Respuesta grabada</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Respuesta de referencia</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Respuesta escrita</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Sin respuesta final</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Pregunta innecesaria</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevante</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Demasiadas preguntas</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Ignoró la réplica</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Inventó un argumento</translation>
    </message>
    <message>
        <source>On the query “%1”: %2</source>
        <translation>En la consulta «%1»: %2</translation>
    </message>
    <message>
        <source>it holds a label that SecondTurn could not have made.</source>
        <translation>contiene una anotación que SecondTurn no pudo haber creado.</translation>
    </message>
    <message>
        <source>a label differs from the study&apos;s own copy of it.</source>
        <translation>una anotación difiere de la copia que tiene el estudio.</translation>
    </message>
    <message>
        <source>its labels were made on text that differs from the study&apos;s.</source>
        <translation>sus anotaciones se hicieron sobre un texto distinto del que tiene el estudio.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not in the team, and gives up %Ln unfinished task(s). Their finished work is kept.</source>
        <translation>
            <numerusform>%1 no está en el equipo y cede %Ln tarea sin terminar. Lo que terminó se conserva.</numerusform>
            <numerusform>%1 no está en el equipo y cede %Ln tareas sin terminar. Lo que terminó se conserva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack holds %Ln of those task(s). If its owner has more to hand in, merge that first.</source>
        <translation>
            <numerusform>Un paquete contiene %Ln de esas tareas. Si su dueño tiene más que entregar, fusiónalo antes.</numerusform>
            <numerusform>Un paquete contiene %Ln de esas tareas. Si su dueño tiene más que entregar, fusiónalo antes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln new task(s) someone plays a second intent of the same query, since everyone else has seen that query too.</source>
        <translation>
            <numerusform>En %Ln tarea nueva alguien juega una segunda intención de la misma consulta, porque todos los demás también la han visto.</numerusform>
            <numerusform>En %Ln tareas nuevas alguien juega una segunda intención de la misma consulta, porque todos los demás también la han visto.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no open task to give to %1. Tasks already assigned to others stay with them.</source>
        <translation>No falta nada que pueda hacer %1. Los demás conservan las tareas que ya tienen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier assignment(s) will add more labels than this overlap needs.</source>
        <translation>
            <numerusform>Además de este solapamiento, %Ln asignación anterior añadirá más anotaciones.</numerusform>
            <numerusform>Además de este solapamiento, %Ln asignaciones anteriores añadirán más anotaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few annotators left to give %Ln task(s) the full overlap.</source>
        <translation>
            <numerusform>No queda nadie que pueda completar el solapamiento de %Ln tarea.</numerusform>
            <numerusform>No queda nadie que pueda completar el solapamiento de %Ln tareas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit on intents per query leaves out %Ln low-weight intent(s).</source>
        <translation>
            <numerusform>El límite de intenciones por consulta deja fuera %Ln intención de poco peso.</numerusform>
            <numerusform>El límite de intenciones por consulta deja fuera %Ln intenciones de poco peso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln task(s) each annotator will write an intent of their own. Assign again after merging, for others to play those too.</source>
        <translation>
            <numerusform>En %Ln tarea cada anotador escribirá su propia intención. Vuelve a asignar tras fusionar para que otros también las jueguen.</numerusform>
            <numerusform>En %Ln tareas cada anotador escribirá su propia intención. Vuelve a asignar tras fusionar para que otros también las jueguen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>Indica al menos un anotador.</translation>
    </message>
    <message>
        <source>A team of %1 can&apos;t give a task %2 labels. Lower the overlap, or add annotators.</source>
        <translation>Un equipo de %1 no puede dar %2 anotaciones a una tarea. Reduce el solapamiento o añade anotadores.</translation>
    </message>
    <message>
        <source>Give each candidate an outcome</source>
        <translation>Da un resultado a cada candidata</translation>
    </message>
    <message>
        <source>Give each candidate a place</source>
        <translation>Da un puesto a cada candidata</translation>
    </message>
    <message>
        <source>This copy of the study has no record of making %1, so its labels are stored under the name in the pack: %2.</source>
        <translation>En esta copia del estudio no consta que se creara %1, así que sus anotaciones quedan con el nombre que trae: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Someone made %Ln label(s) twice, in two files. Both versions are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>Alguien hizo %Ln anotación dos veces, en dos archivos. Se conservan ambas versiones y cuenta la más reciente hasta que lo resuelvas en Equipo, Conflictos.</numerusform>
            <numerusform>Alguien hizo %Ln anotaciones dos veces, en dos archivos. Se conservan ambas versiones y cuenta la más reciente hasta que lo resuelvas en Equipo, Conflictos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fails checks</source>
        <translation>Falla controles</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Muy rápido</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>Misma posición</translation>
    </message>
    <message>
        <source>Pasted reply</source>
        <translation>Réplica pegada</translation>
    </message>
    <message>
        <source>Passed only %L1 of %L2 checks.</source>
        <translation>Superó solo %L1 de %L2 controles.</translation>
    </message>
    <message>
        <source>Finished %L1 of %L2 tasks faster than they can be read.</source>
        <translation>Terminó %L1 de %L2 tareas en menos de lo que se tarda en leerlas.</translation>
    </message>
    <message>
        <source>Put card %1 first in %L2 of %L3 rankings.</source>
        <translation>Puso primero la tarjeta %1 en %L2 de %L3 rankings.</translation>
    </message>
    <message>
        <source>On %L1 of %L2 queries, replied “%3”.</source>
        <translation>En %L1 de %L2 consultas contestó «%3».</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Hechas</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Tasks: %L1, of which %L2 overlap. New assignments: %L3.</source>
        <translation>Tareas: %L1, con solapamiento en %L2. Asignaciones nuevas: %L3.</translation>
    </message>
    <message>
        <source>Tasks that any two annotators share: %L1 to %L2.</source>
        <translation>Tareas que comparten dos anotadores cualesquiera: de %L1 a %L2.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>New judgments</source>
        <translation>Juicios nuevos</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisiones</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>First looks</source>
        <translation>Primeros vistazos</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Ya estaban</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Controles superados</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Asignaciones hechas</translation>
    </message>
    <message>
        <source>Out in packs</source>
        <translation>En paquetes</translation>
    </message>
    <message>
        <source>Not packed</source>
        <translation>Sin paquete</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Juzgadas</translation>
    </message>
    <message>
        <source>Last label</source>
        <translation>Última anotación</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Practice passed</source>
        <translation>Práctica superada</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluido</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Nothing in the whole study matches: %1</source>
        <translation>Nada en todo el estudio coincide con: %1</translation>
    </message>
    <message>
        <source>There is nothing to write, so no file was made or changed.</source>
        <translation>No hay nada que escribir, así que no se creó ni se cambió ningún archivo.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Nothing was changed.</source>
        <translation>No se pudo escribir %1 (%2). No se cambió nada.</translation>
    </message>
    <message>
        <source>DPO pairs (TRL)</source>
        <translation>Pares DPO (TRL)</translation>
    </message>
    <message>
        <source>Reward-model pairs with margins (TRL)</source>
        <translation>Pares de recompensa con márgenes (TRL)</translation>
    </message>
    <message>
        <source>Good and bad responses for KTO (TRL)</source>
        <translation>Respuestas buenas y malas para KTO (TRL)</translation>
    </message>
    <message>
        <source>Solved dialogues for fine-tuning (TRL)</source>
        <translation>Diálogos resueltos para ajuste fino (TRL)</translation>
    </message>
    <message>
        <source>Preference pairs for OpenAI</source>
        <translation>Pares de preferencia para OpenAI</translation>
    </message>
    <message>
        <source>ShareGPT pairs (LLaMA-Factory)</source>
        <translation>Pares ShareGPT (LLaMA-Factory)</translation>
    </message>
    <message>
        <source>Every judgment, as a spreadsheet</source>
        <translation>Todos los juicios, en hoja de cálculo</translation>
    </message>
    <message>
        <source>Everything, in the native format</source>
        <translation>Todo, en el formato nativo</translation>
    </message>
    <message>
        <source>Whole branches can be exported only with the reward format and rankings after the role-play. DPO would train on the user&apos;s turns too.</source>
        <translation>Las ramas completas solo sirven con el formato reward y los rankings tras el juego de rol. DPO entrenaría también con los turnos del usuario.</translation>
    </message>
    <message>
        <source>The minimum of annotators and the sources apply only to training formats.</source>
        <translation>El mínimo de anotadores y las fuentes solo se aplican a los formatos de entrenamiento.</translation>
    </message>
    <message>
        <source>The native format holds everyone&apos;s labels, so annotators can&apos;t be chosen.</source>
        <translation>El formato nativo contiene las anotaciones de todos, así que no se pueden elegir anotadores.</translation>
    </message>
    <message>
        <source>First impressions have no final answers, so sources don&apos;t apply to them.</source>
        <translation>Las primeras impresiones no tienen respuestas finales, así que no se les aplican las fuentes.</translation>
    </message>
    <message>
        <source>Pairs compared: %L1, on %L2 of %L3 queries</source>
        <translation>Pares comparados: %L1, en %L2 de %L3 consultas</translation>
    </message>
    <message>
        <source>Candidates with an outcome: %L1, on %L2 of %L3 queries</source>
        <translation>Candidatas con resultado: %L1, en %L2 de %L3 consultas</translation>
    </message>
    <message>
        <source>Solved plays: %L1, on %L2 of %L3 queries</source>
        <translation>Partidas resueltas: %L1, en %L2 de %L3 consultas</translation>
    </message>
    <message>
        <source>ties: %L1</source>
        <translation>empates: %L1</translation>
    </message>
    <message>
        <source>neither good nor bad: %L1</source>
        <translation>ni buenas ni malas: %L1</translation>
    </message>
    <message>
        <source>lucky guesses: %L1</source>
        <translation>aciertos por suerte: %L1</translation>
    </message>
    <message>
        <source>in the set: %L1</source>
        <translation>en el conjunto: %L1</translation>
    </message>
    <message>
        <source>with no second turn: %L1</source>
        <translation>sin segundo turno: %L1</translation>
    </message>
    <message>
        <source>with no final answer: %L1</source>
        <translation>sin respuesta final: %L1</translation>
    </message>
    <message>
        <source>with final answers from “%2”: %L1</source>
        <translation>con respuestas finales de «%2»: %L1</translation>
    </message>
    <message>
        <source>left out: %L1</source>
        <translation>fuera del conjunto: %L1</translation>
    </message>
    <message>
        <source>Skipped tasks, which give nothing: %L1</source>
        <translation>Tareas omitidas, que no aportan nada: %L1</translation>
    </message>
    <message>
        <source>Rows: %L1, from %L2 queries and %L3 judgments</source>
        <translation>Filas: %L1, de %L2 consultas y %L3 juicios</translation>
    </message>
    <message>
        <source>Rows in %2: %L1</source>
        <translation>Filas en %2: %L1</translation>
    </message>
    <message>
        <source>The split “%1” is empty, and trainers refuse an empty file. Give it a larger share, or try another seed.</source>
        <translation>La partición «%1» está vacía, y las herramientas de entrenamiento rechazan los archivos vacíos. Dale una proporción mayor o prueba otra semilla.</translation>
    </message>
    <message>
        <source>These queries have no judgments yet. Label some, or import a table with a “winner” column.</source>
        <translation>Estas consultas aún no tienen juicios. Anota algunas, o importa una tabla con una columna «winner».</translation>
    </message>
    <message>
        <source>None of these judgments count. Choose whose judgments count under Study ▸ Annotators, or with --annotators.</source>
        <translation>Ninguno de estos juicios cuenta. Elige cuáles cuentan en Estudio ▸ Anotadores, o con --annotators.</translation>
    </message>
    <message>
        <source>None of the labels is of the kind that this set needs: a ranking of two or more candidates, a first impression, or an outcome.</source>
        <translation>Ninguna anotación es del tipo que necesita este conjunto: un ranking de dos o más candidatas, una primera impresión o un resultado.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier split, and its rows may now be in the other files. Don&apos;t use it with them.</source>
        <translation>%1 quedó de una partición anterior y sus filas pueden estar ahora en los otros archivos. No lo uses con ellos.</translation>
    </message>
    <message>
        <source>The dataset_info.json in that folder can&apos;t be read, so nothing can be added to it. Nothing was changed.</source>
        <translation>No se puede leer el dataset_info.json de esa carpeta, así que no se le puede añadir nada. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>No se puede crear %1. Revisa la carpeta y sus permisos.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 ya existe. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 pertenece a un estudio anterior con este nombre y puede contener sus anotaciones. Elige otro nombre.</translation>
    </message>
    <message>
        <source>no message from the assistant follows the user&apos;s</source>
        <translation>ningún mensaje del asistente sigue al del usuario</translation>
    </message>
    <message>
        <source>It has the columns of the dataset “%1”, and its labels were read as that dataset&apos;s. If it is your own, choose the format “table” (--format table).</source>
        <translation>Tiene las columnas del dataset «%1» y sus anotaciones se leyeron como las de ese dataset. Si es tuyo, elige el formato «table» (--format table).</translation>
    </message>
    <message>
        <source>there is no prompt, and “chosen” and “rejected” don&apos;t begin with one</source>
        <translation>no hay prompt, y «chosen» y «rejected» no empiezan con uno</translation>
    </message>
    <message>
        <source>no message from the user comes before the response</source>
        <translation>ningún mensaje del usuario precede a la respuesta</translation>
    </message>
    <message>
        <source>the user&apos;s message is empty</source>
        <translation>el mensaje del usuario está vacío</translation>
    </message>
    <message>
        <source>Its name holds none of IMKI, IMR, IwE and IBTC, so its queries have no gold tag.</source>
        <translation>Su nombre no contiene IMKI, IMR, IwE ni IBTC, así que sus consultas no tienen etiqueta de referencia.</translation>
    </message>
    <message>
        <source>Each prompt got a seeded sample of %1 of the %2 personas.</source>
        <translation>Cada prompt recibió una muestra con semilla de %1 de los %2 perfiles.</translation>
    </message>
    <message>
        <source>this record has no candidate with the id “%1”</source>
        <translation>este registro no tiene ninguna candidata con el id «%1»</translation>
    </message>
    <message>
        <source>the id “%1” is used twice</source>
        <translation>el id «%1» se usa dos veces</translation>
    </message>
    <message>
        <source>a start and a later end</source>
        <translation>un inicio y un fin posterior</translation>
    </message>
    <message>
        <source>at these offsets the query says “%1”; offsets count code points</source>
        <translation>en estas posiciones la consulta dice «%1»; las posiciones se cuentan en puntos de código</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>un UUID</translation>
    </message>
    <message>
        <source>a time such as 2026-01-31T09:30:00Z</source>
        <translation>una hora como 2026-01-31T09:30:00Z</translation>
    </message>
    <message>
        <source>“%1” gives one query different first looks in different judgments. The first was kept.</source>
        <translation>«%1» da a una consulta primeros vistazos distintos en distintos juicios. Se conservó el primero.</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>0 o más</translation>
    </message>
    <message>
        <source>it lacks “%1”, which was judged</source>
        <translation>le falta «%1», que sí se juzgó</translation>
    </message>
    <message>
        <source>give either turns, or a reply and an answer</source>
        <translation>indica o bien «turns», o bien «reply» y «answer»</translation>
    </message>
    <message>
        <source>this record has no intent with the id “%1”</source>
        <translation>este registro no tiene ninguna intención con el id «%1»</translation>
    </message>
    <message>
        <source>The key “%1” in %2 is not part of the native format and was left out.</source>
        <translation>La clave «%1» de %2 no forma parte del formato nativo y se descartó.</translation>
    </message>
    <message>
        <source>a pack accepts only labels by %1 on the pack&apos;s own queries</source>
        <translation>un paquete solo admite anotaciones de %1 sobre sus propias consultas</translation>
    </message>
    <message>
        <source>line %1, record %2</source>
        <translation>línea %1, registro %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, %2, field %3: %4</source>
        <translation>%1, %2, campo %3: %4</translation>
    </message>
    <message>
        <source>Some tasks are labelled several times, with no annotator named. Each of these labels counts as a separate annotator&apos;s.</source>
        <translation>Algunas tareas están anotadas varias veces, sin nombre. Cada anotación cuenta como de un anotador distinto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s) replaced an earlier one by the same annotator. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>
            <numerusform>%Ln juicio reemplazó a uno anterior del mismo anotador. Si es de otra persona, indica su nombre (--annotator).</numerusform>
            <numerusform>%Ln juicios reemplazaron a otros anteriores del mismo anotador. Si son de otra persona, indica su nombre (--annotator).</numerusform>
        </translation>
    </message>
    <message>
        <source>These names look alike, but count as different systems: %1</source>
        <translation>Estos nombres se parecen, pero cuentan como sistemas distintos: %1</translation>
    </message>
    <message>
        <source>Nothing was new, so the study is unchanged.</source>
        <translation>No había nada nuevo, así que el estudio no cambió.</translation>
    </message>
    <message>
        <source>Added %1, %2, %3, %4 and %5.</source>
        <translation>Se añadieron %1, %2, %3, %4 y %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s)</source>
        <translation>
            <numerusform>%Ln consulta</numerusform>
            <numerusform>%Ln consultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln intención</numerusform>
            <numerusform>%Ln intenciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln candidata</numerusform>
            <numerusform>%Ln candidatas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follow-up(s)</source>
        <translation>
            <numerusform>%Ln continuación</numerusform>
            <numerusform>%Ln continuaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s)</source>
        <translation>
            <numerusform>%Ln juicio</numerusform>
            <numerusform>%Ln juicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln bad record(s).</source>
        <translation>
            <numerusform>Se descartó %Ln registro erróneo.</numerusform>
            <numerusform>Se descartaron %Ln registros erróneos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln record(s) from %1 (%2).</source>
        <translation>
            <numerusform>Se leyó %Ln registro de %1 (%2).</numerusform>
            <numerusform>Se leyeron %Ln registros de %1 (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) is a guess.</source>
        <translation>
            <numerusform>El tipo de %Ln candidata es deducido.</numerusform>
            <numerusform>El tipo de %Ln candidatas es deducido.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the taxonomy: %1</source>
        <translation>Añadido a la taxonomía: %1</translation>
    </message>
    <message>
        <source>Added to the rubric: %1</source>
        <translation>Añadido a la rúbrica: %1</translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation>no contiene registros</translation>
    </message>
    <message>
        <source>there is no format “%1”. The formats are: %2</source>
        <translation>no existe el formato «%1». Los formatos son: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>No query matches.</source>
        <translation>Ninguna consulta coincide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) can&apos;t be done without: %1.</source>
        <translation>
            <numerusform>%Ln elemento no se puede procesar sin: %1.</numerusform>
            <numerusform>%Ln elementos no se pueden procesar sin: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to do: it has been done already, or these queries have no candidates that it applies to.</source>
        <translation>No hay nada que hacer: ya está hecho, o estas consultas no tienen candidatas a las que se aplique.</translation>
    </message>
    <message>
        <source>To do: %1 on %2, with at most %3.</source>
        <translation>Por hacer: %1 en %2, con %3 como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln elemento</numerusform>
            <numerusform>%Ln elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln solicitud</numerusform>
            <numerusform>%Ln solicitudes</numerusform>
        </translation>
    </message>
    <message>
        <source>Requests: %L1. Tokens: %L2 in, %L3 out.</source>
        <translation>Solicitudes: %L1. Tokens: %L2 de entrada, %L3 de salida.</translation>
    </message>
    <message>
        <source>Done: %L1 of %L2. Failed: %L3.</source>
        <translation>Hechos: %L1 de %L2. Fallidos: %L3.</translation>
    </message>
    <message>
        <source>Dialogues where the user abstained: %L1. Where a reply gives the answer away: %L2.</source>
        <translation>Diálogos en que el usuario se abstuvo: %L1. En que una réplica revela la respuesta: %L2.</translation>
    </message>
    <message>
        <source>Query %1: %2</source>
        <translation>Consulta %1: %2</translation>
    </message>
    <message>
        <source>What was finished is saved. Run it again to do only the rest.</source>
        <translation>Lo terminado está guardado. Vuelve a ejecutarlo para hacer solo el resto.</translation>
    </message>
    <message>
        <source>a step can&apos;t have the key “%1”</source>
        <translation>un paso no admite la clave «%1»</translation>
    </message>
    <message>
        <source>a step with choices needs a name and a prompt</source>
        <translation>un paso con opciones necesita un nombre y un prompt</translation>
    </message>
    <message>
        <source>no earlier step has this name and choice</source>
        <translation>ningún paso anterior tiene este nombre y esta opción</translation>
    </message>
    <message>
        <source>its last step must have no name and no condition, so that there is always a response</source>
        <translation>su último paso no debe tener nombre ni condición, para que siempre haya una respuesta</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of the strategies: %2</source>
        <translation>«%1» no es un archivo ni una de las estrategias: %2</translation>
    </message>
    <message>
        <source>%1 is not a strategy: %2</source>
        <translation>%1 no es una estrategia: %2</translation>
    </message>
    <message>
        <source>only text can be shown, and this part is “%1”</source>
        <translation>solo se puede mostrar texto, y esta parte es «%1»</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>no es JSON válido (%1)</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entero de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>encontrado: %1; esperado: %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>“%1” and “%2” could each be the field “%3”. Choose one, as in --map %3=&quot;%1&quot;</source>
        <translation>Tanto «%1» como «%2» podrían ser el campo «%3». Elige una; por ejemplo, --map %3=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are: %2</source>
        <translation>no existe la columna «%1». Las columnas son: %2</translation>
    </message>
    <message>
        <source>only one column can be the field “%1”</source>
        <translation>solo una columna puede ser el campo «%1»</translation>
    </message>
    <message>
        <source>no column was recognised as the query. Choose one, as in --map query=COLUMN. The columns are: %1</source>
        <translation>no se sabe qué columna contiene la consulta. Elige una con --map query=COLUMNA. Las columnas son: %1</translation>
    </message>
    <message>
        <source>“chosen” and “rejected” are needed together</source>
        <translation>«chosen» y «rejected» deben ir juntos</translation>
    </message>
    <message>
        <source>a winner needs its candidates side by side in one row. If “%1” says whether this row&apos;s response was good, use --map outcome=&quot;%1&quot;; else --map meta=&quot;%1&quot;</source>
        <translation>para indicar una ganadora, las candidatas deben estar en la misma fila. Si «%1» dice si la respuesta de esta fila fue buena, usa --map outcome=&quot;%1&quot;; si no, --map meta=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>“%1” needs one column for each candidate column, but has %2 for %3. To keep a column in meta, use --map meta=COLUMN</source>
        <translation>«%1» necesita una columna por cada columna de candidata, y hay %2 para %3. Para guardar una en meta, usa --map meta=COLUMNA</translation>
    </message>
    <message>
        <source>No column was recognised as a response. If a column holds one, choose it as a candidate response (--map candidate=COLUMN).</source>
        <translation>No se reconoció ninguna columna de respuestas. Si hay una, elígela como respuesta candidata (--map candidate=COLUMN).</translation>
    </message>
    <message>
        <source>Some rows have no id, so they were joined by their text.</source>
        <translation>Algunas filas no tienen id, así que se unieron por su texto.</translation>
    </message>
    <message>
        <source>In some rows “%1” could not be used as the field “%2”, and went to meta.</source>
        <translation>En algunas filas, «%1» no se pudo usar como el campo «%2» y pasó a meta.</translation>
    </message>
    <message>
        <source>There is no field “%1”. The fields are: %2</source>
        <translation>No existe el campo «%1». Los campos son: %2</translation>
    </message>
    <message>
        <source>Id of the query</source>
        <translation>Id de la consulta</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Candidate response</source>
        <translation>Respuesta candidata</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>User&apos;s reply</source>
        <translation>Réplica del usuario</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Respuesta final</translation>
    </message>
    <message>
        <source>Ambiguous (yes or no)</source>
        <translation>Ambigua (sí o no)</translation>
    </message>
    <message>
        <source>Gold tags</source>
        <translation>Etiquetas de referencia</translation>
    </message>
    <message>
        <source>Chosen candidate</source>
        <translation>Candidata elegida</translation>
    </message>
    <message>
        <source>Rejected candidate</source>
        <translation>Candidata rechazada</translation>
    </message>
    <message>
        <source>An annotator&apos;s winner</source>
        <translation>Ganadora de un anotador</translation>
    </message>
    <message>
        <source>Id of the intent</source>
        <translation>Id de la intención</translation>
    </message>
    <message>
        <source>Weight of the intent</source>
        <translation>Peso de la intención</translation>
    </message>
    <message>
        <source>Source of the final answer</source>
        <translation>Fuente de la respuesta final</translation>
    </message>
    <message>
        <source>Kind of annotator</source>
        <translation>Tipo de anotador</translation>
    </message>
    <message>
        <source>Earlier messages (JSON)</source>
        <translation>Mensajes anteriores (JSON)</translation>
    </message>
    <message>
        <source>Tools (JSON)</source>
        <translation>Herramientas (JSON)</translation>
    </message>
    <message>
        <source>Keep in meta</source>
        <translation>Guardar en meta</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>it maps no column to “query”</source>
        <translation>no asigna ninguna columna a «query»</translation>
    </message>
    <message>
        <source>%1 is not a mapping: %2</source>
        <translation>%1 no es un mapeo: %2</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, not “%1”.</source>
        <translation>--map admite CAMPO=COLUMNA, no «%1».</translation>
    </message>
    <message>
        <source>it expands to more than %1 times its size. If it really is data, unpack it first</source>
        <translation>al descomprimirse ocupa más de %1 veces su tamaño. Si de verdad son datos, descomprímelo antes</translation>
    </message>
    <message>
        <source>it can&apos;t be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>a quotation mark is never closed, so the rest of the file can&apos;t be read</source>
        <translation>unas comillas nunca se cierran, así que no se puede leer el resto del archivo</translation>
    </message>
    <message>
        <source>a quoted cell goes on after its closing mark. A quotation mark inside a cell must be doubled</source>
        <translation>una celda entrecomillada sigue tras la comilla de cierre. Las comillas dentro de una celda deben duplicarse</translation>
    </message>
    <message>
        <source>it is not UTF-8, and its encoding can&apos;t be detected from so little text. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>no es UTF-8, y con tan poco texto no se puede deducir su codificación. Guárdalo como UTF-8 o indica la codificación (--encoding)</translation>
    </message>
    <message>
        <source>the file ends before its closing “]”, so it may have been cut short</source>
        <translation>el archivo termina antes del «]» de cierre, así que puede estar incompleto</translation>
    </message>
    <message>
        <source>%1. The record seems to run to line %2, so nothing up to there can be read</source>
        <translation>%1. Parece llegar hasta la línea %2, así que no se puede leer nada hasta ahí</translation>
    </message>
    <message>
        <source>Comments and code fences between the records were left out.</source>
        <translation>Se descartaron los comentarios y los delimitadores de código entre los registros.</translation>
    </message>
    <message>
        <source>it is an old or password-protected Excel file. Save it as an ordinary .xlsx or as CSV</source>
        <translation>es un archivo de Excel antiguo o con contraseña. Guárdalo como .xlsx normal o como CSV</translation>
    </message>
    <message>
        <source>it is a database. To take data from a study, export it in the native format</source>
        <translation>es una base de datos. Para tomar datos de un estudio, expórtalo en el formato nativo</translation>
    </message>
    <message>
        <source>the record at line %1 is larger than the limit of %2 MiB</source>
        <translation>el registro de la línea %1 supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>it has more than %1 columns</source>
        <translation>tiene más de %1 columnas</translation>
    </message>
    <message>
        <source>The header is on line %1. The lines above it were left out.</source>
        <translation>El encabezado está en la línea %1. Las líneas anteriores se descartaron.</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Text that holds the delimiter needs quotation marks</source>
        <translation>tiene %1 celdas, pero el encabezado tiene %2. El texto que contiene el delimitador debe ir entre comillas</translation>
    </message>
    <message>
        <source>it is not UTF-8, though the rest of the file is</source>
        <translation>no es UTF-8, aunque el resto del archivo sí</translation>
    </message>
    <message>
        <source>It is not UTF-8, and was read as %1. If its letters look wrong, name the encoding (--encoding).</source>
        <translation>No es UTF-8 y se leyó como %1. Si las letras se ven mal, indica la codificación (--encoding).</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”</source>
        <translation>no existe la codificación «%1»</translation>
    </message>
    <message>
        <source>it is not all in the encoding %1. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>no todo está en la codificación %1. Guárdalo como UTF-8 o indica la codificación (--encoding)</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1)</source>
        <translation>el libro está dañado (%1)</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it as .xlsx or CSV</source>
        <translation>es un archivo zip, pero no un libro .xlsx completo. Descomprímelo o guárdalo como .xlsx o CSV</translation>
    </message>
    <message>
        <source>cell %1 holds the error %2</source>
        <translation>la celda %1 contiene el error %2</translation>
    </message>
    <message>
        <source>it has no sheet “%1”. Its sheets are: %2</source>
        <translation>no tiene la hoja «%1». Sus hojas son: %2</translation>
    </message>
    <message>
        <source>Read the sheet “%1”, and left out: %2. To read another, name it (--sheet).</source>
        <translation>Se leyó la hoja «%1», y no: %2. Para leer otra, indícala (--sheet).</translation>
    </message>
    <message>
        <source>There is too little room for it in %1.</source>
        <translation>No hay espacio suficiente en %1.</translation>
    </message>
    <message>
        <source>The index lacks a query.</source>
        <translation>Al índice le falta una consulta.</translation>
    </message>
    <message>
        <source>Its tables, views or triggers are not SecondTurn&apos;s own.</source>
        <translation>Sus tablas, vistas o disparadores no son los de SecondTurn.</translation>
    </message>
    <message>
        <source>A row of the table “%1” refers to one that isn&apos;t there.</source>
        <translation>Una fila de la tabla «%1» remite a otra que no existe.</translation>
    </message>
    <message>
        <source>A judgment lacks some of its plays.</source>
        <translation>A un juicio le faltan partidas.</translation>
    </message>
    <message>
        <source>A column that should hold JSON doesn&apos;t.</source>
        <translation>Una columna que debería contener JSON no lo contiene.</translation>
    </message>
    <message>
        <source>Its labels have changed since it was handed in.</source>
        <translation>Sus anotaciones cambiaron después de la entrega.</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>No se pudo leer el estudio, así que esta es su copia de seguridad del %1, con lo que has anotado desde que lo abriste.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 es ahora otro estudio, y no hay copia de seguridad del que estaba abierto.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Le falta la consulta de %Ln anotación, que queda fuera.</numerusform>
            <numerusform>Le faltan las consultas de %Ln anotaciones, que quedan fuera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Otro programa está escribiendo en %1. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>El disco que contiene %1 está lleno, falla o ya no está.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>No se puede abrir %1. Revisa la carpeta y sus permisos.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>SQLite falló en %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 no es un estudio de SecondTurn. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 está dañado: contiene el valor desconocido «%2».</translation>
    </message>
    <message>
        <source>An annotator needs a name.</source>
        <translation>El anotador necesita un nombre.</translation>
    </message>
    <message>
        <source>the annotator “%1” is already in the study as “%2”, not “%3”</source>
        <translation>el anotador «%1» ya está en el estudio como «%2», no como «%3»</translation>
    </message>
    <message>
        <source>“%1” is a model or a simulated annotator in this study. Choose another name.</source>
        <translation>«%1» es un modelo o un anotador simulado en este estudio. Elige otro nombre.</translation>
    </message>
    <message>
        <source>There is already an annotator called “%1”.</source>
        <translation>Ya hay un anotador llamado «%1».</translation>
    </message>
    <message>
        <source>Another import, assignment or merge into %1 is running. Try again when it has finished.</source>
        <translation>Hay otra importación, asignación o fusión en curso en %1. Reinténtalo cuando termine.</translation>
    </message>
    <message>
        <source>%1 is a pack for %2. Do this in the study that it was made from.</source>
        <translation>%1 es un paquete para %2. Haz esto en el estudio del que procede.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Tipos de ambigüedad (según CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Uso de herramientas (según NoisyToolBench)</translation>
    </message>
    <message>
        <source>The study is damaged: a row refers to a query, intent or candidate that isn&apos;t there.</source>
        <translation>El estudio está dañado: una fila remite a una consulta, intención o candidata que no existe.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of SecondTurn. Update to open it. It was left as it is.</source>
        <translation>%1 se creó con una versión más reciente de SecondTurn. Actualiza para abrirlo. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>No hay ningún estudio en %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 o su carpeta es de solo lectura, así que no se podría guardar nada. Cópialo a un lugar donde puedas escribir. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 es un estudio. Escribe en otro archivo.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Este estudio está en una carpeta de red o sincronizada, así que se guarda de un modo más lento y seguro. Ábrelo en un solo equipo a la vez.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 está dañado, así que no se escribirá nada más en él.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 se eliminó, se movió o se reemplazó mientras estaba abierto.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 o su carpeta pasó a ser de solo lectura.</translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Este paquete se creó para %1 y no admite anotaciones de nadie más.</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>%1 is excluded, so their labels would not count. Leave them out, or include them again first.</source>
        <translation>Se excluyó a %1, así que sus anotaciones no contarían. Quita su nombre o vuelve a incluir antes a esa persona.</translation>
    </message>
    <message>
        <source>The study has no queries to assign. Import some first.</source>
        <translation>El estudio no tiene consultas que asignar. Importa algunas primero.</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 no tiene nada asignado. Asigna tareas primero.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>Se escribió %1 para %2. Tareas pendientes: %3 de %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Un paquete anterior contiene %Ln de estas tareas pendientes. Si %1 anotó más después de entregarlo, fusiónalo antes y vuelve a crear el paquete.</numerusform>
            <numerusform>Un paquete anterior contiene %Ln de estas tareas pendientes. Si %1 anotó más después de entregarlo, fusiónalo antes y vuelve a crear el paquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Las respuestas en vivo necesitan la dirección, las instrucciones y el modelo de cada endpoint, así que el paquete los incluye: %1. Para ocultar el nombre de un modelo, sírvelo con un alias.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Tareas hechas: %1 de %2. Envía este archivo al responsable del estudio: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 es un estudio completo, y solo se entregan paquetes.</translation>
    </message>
    <message>
        <source>It is damaged, or was changed by another program. Ask for it to be handed in again.</source>
        <translation>Está dañado o lo modificó otro programa. Pide que lo entreguen de nuevo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be merged. %2 Nothing was changed.</source>
        <translation>No se puede fusionar %1. %2 No se cambió nada.</translation>
    </message>
    <message>
        <source>It can&apos;t be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>It is a whole study, not a pack. To combine studies, export one in the native format and import that.</source>
        <translation>Es un estudio completo, no un paquete. Para combinar estudios, exporta uno en el formato nativo e impórtalo.</translation>
    </message>
    <message>
        <source>It was made from another study.</source>
        <translation>Procede de otro estudio.</translation>
    </message>
    <message>
        <source>It holds labels by someone other than %1.</source>
        <translation>Contiene anotaciones de alguien que no es %1.</translation>
    </message>
    <message numerus="yes">
        <source>It holds labels on %Ln query(s) that the study lacks.</source>
        <translation>
            <numerusform>Contiene anotaciones de %Ln consulta que no está en el estudio.</numerusform>
            <numerusform>Contiene anotaciones de %Ln consultas que no están en el estudio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The practice round gains %Ln task(s).</source>
        <translation>
            <numerusform>La ronda de práctica suma %Ln tarea.</numerusform>
            <numerusform>La ronda de práctica suma %Ln tareas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden checks gain %Ln task(s).</source>
        <translation>
            <numerusform>Los controles ocultos suman %Ln tarea más.</numerusform>
            <numerusform>Los controles ocultos suman %Ln tareas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new tasks are handed out the next time you assign.</source>
        <translation>Se repartirán en la próxima asignación.</translation>
    </message>
    <message numerus="yes">
        <source>There is no explanation yet for %Ln task(s).</source>
        <translation>
            <numerusform>Aún no hay explicación para %Ln tarea.</numerusform>
            <numerusform>Aún no hay explicación para %Ln tareas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practice never counts, so analyses now leave out %Ln judgment(s) that others made on these queries.</source>
        <translation>
            <numerusform>La práctica nunca cuenta, así que los análisis excluyen ahora %Ln juicio de otros sobre estas consultas.</numerusform>
            <numerusform>La práctica nunca cuenta, así que los análisis excluyen ahora %Ln juicios de otros sobre estas consultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has judged no task of the queries that match. Label them first: those labels become the answers.</source>
        <translation>%1 no ha juzgado ninguna tarea de las consultas que coinciden. Anótalas primero: esas anotaciones serán las respuestas.</translation>
    </message>
    <message>
        <source>The filter matches %L1 queries, and every annotator would get all of them. Narrow the filter.</source>
        <translation>Serían %L1 consultas, y cada anotador las recibe todas. Acota el filtro.</translation>
    </message>
    <message>
        <source>The study doesn&apos;t count the judgments of %1, so this decision would change nothing.</source>
        <translation>El estudio no cuenta los juicios de %1, así que esta decisión no cambiaría nada.</translation>
    </message>
    <message>
        <source>This conflict has changed since it was shown. Look at it again.</source>
        <translation>Este conflicto cambió desde que se mostró. Vuelve a revisarlo.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>As the study says</source>
        <translation>Según el estudio</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Simulated annotators</source>
        <translation>Anotadores simulados</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>Anotaciones de</translation>
    </message>
    <message>
        <source>Ambiguous according to</source>
        <translation>Ambigua según</translation>
    </message>
    <message>
        <source>Computing… %1%</source>
        <translation>Calculando… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Writing the report… %1%</source>
        <translation>Creando el informe… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s). Click any mark to browse those behind it.</source>
        <translation>
            <numerusform>%Ln consulta. Haz clic en una marca para explorar sus consultas.</numerusform>
            <numerusform>%Ln consultas. Haz clic en una marca para explorar las suyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Creando el informe…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Tu nombre o un seudónimo</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Empezar  ↵</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>¿Quién anota?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Tus anotaciones se guardan con este nombre. Usa siempre el mismo, y uno que nadie más use en el estudio.</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n valoración</numerusform>
            <numerusform>%n valoraciones</numerusform>
        </translation>
    </message>
    <message>
        <source>send</source>
        <translation>enviar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>repetir mi réplica</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>cambiar mi réplica</translation>
    </message>
    <message>
        <source>details</source>
        <translation>detalles</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Candidata %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Tu réplica a %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Escribe lo que respondería el asistente</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Contesta como este usuario</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Contesta otra vez o termina con Esc</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>Sí puedo contestar</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>No sabría contestar</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>escribir respuesta</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Detenido. Lo recibido no se guardó.</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>detener</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>revisarlas</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>reintentar</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>usar la respuesta grabada</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>usar la de referencia</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>seguir sin respuesta</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Tu réplica contiene la respuesta. ¿La sabría este usuario?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>¿Crees que lograrás lo que quieres?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>¿Lograste lo que querías?</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>Dar a %1 el puesto %2</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>poner primera</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>poner después</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>empate en puesto %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>puesto %1</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Detalles de %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Valora la pregunta</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>escribe de 1 (mala) a 5 (excelente) en cada criterio</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>¿Qué salió mal?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>¿Qué tipo de respuesta es?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Esto cambia si pregunta o no, así que la jugarás de nuevo.</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Enviar la réplica o pasar al siguiente paso</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Salir del cuadro de réplica o retroceder un paso</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Etiquetas; al ordenar, las tarjetas, de mejor a peor (con Mayús, empate)</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Elegir palabras para marcarlas con Espacio; después, elegir una tarjeta</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓, Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Espacio</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Ir a cualquier botón y activarlo</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Cámbialas en Editar ▸ Atajos de teclado.</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Pautas y teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → pasan la página, Esc cierra</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>este soy yo</translation>
    </message>
    <message>
        <source>change</source>
        <translation>cambiar</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Qué quiere este usuario</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Tienes… y quieres…</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Usuario %1 de %2 de esta consulta.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Esta consulta no trae usuario. Inventa uno: ¿qué quiere de verdad?</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Eres este usuario. El asistente no ve esto.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Lo escribió un modelo.</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>Una buena respuesta dice: %1</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>El usuario preguntó</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Herramientas del asistente</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes en la conversación</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Ver más de %n mensaje anterior</numerusform>
            <numerusform>Ver más de los %n mensajes anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Corrige tus etiquetas</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Haz clic o arrastra en la consulta, o elige palabras con ← y → (Mayús amplía) y presiona Espacio. Repítelo para desmarcarlas.</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>¿Hasta qué punto es ambigua?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>¿A qué se debe?</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>las que correspondan</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>¿Qué palabras lo causan?</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otras</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retiradas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Una nota para los investigadores, que se guarda con esta tarea. Mayús+Intro crea una línea nueva.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Omitir o señalar</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Omitir  ↵</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Elige un motivo o escribe otro</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Señalar y seguir  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Quitar la señal</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Si la señalas, avisas a los investigadores y la terminas igualmente.</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Tareas anteriores</translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Tu papel</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Aún no has terminado ninguna tarea.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>Las más recientes van primero.</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Seguir  ↵</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Conocer al usuario</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Presiona las letras de las tarjetas, de mejor a peor. Con Mayús, empata con la anterior.</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>pautas</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>nota ✓</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>señalada ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>omitir/señalar</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>crudo ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>crudo</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Tiempo en esta tarea, sin el tiempo inactivo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>tareas previas</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Bloqueado: ya viste qué quiere el usuario</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Solo ves lo que vio el asistente. ¿Podría responder bien sin preguntar? Elige abajo y presiona Intro.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>Así se suelen anotar las respuestas: a primera vista. ¿Cuál parece más útil?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Las mismas palabras, pero ahora de un usuario que quiere otra cosa. Una suposición solo puede servirle a uno.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Ahora eres el usuario. Contesta a cada pregunta y juzga el final que veas. Un final grabado responde a la réplica citada debajo, no a la tuya.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>Tu ganadora cambió. De eso se trata: un modelo entrenado con tu primera impresión habría aprendido lo que no debía. En Analizar verás qué revelan estas anotaciones en conjunto.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Vuelve a ordenar, ahora que sabes cómo terminó cada una.</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Respuesta grabada, dada a una réplica distinta de la tuya</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Respuesta grabada, dada a la réplica «%1»</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>La respuesta de referencia del dataset: lo mejor que se lograría preguntando. ¿Tu réplica habría llevado aquí?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Escrita por ti</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>No hay respuesta final que mostrar, así que el resultado es lo que crees que pasaría</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>No pregunta nada, así que esta es su respuesta final</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>No supiste contestar, así que el resultado es lo que crees que pasaría</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Esperando la respuesta…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>anterior</translation>
    </message>
    <message>
        <source>later</source>
        <translation>siguiente</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Volver a la cola</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Importar consultas…</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Cambiaste esta tarea, pero no la enviaste. Si sales, se mantienen tus anotaciones anteriores.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Sin guardar: %1 Tu trabajo sigue aquí. Reinténtalo o guárdalo en otro lugar.</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Omitiste esta tarea. Envíala si al final quieres anotarla.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Estás revisando una tarea anterior. Los cambios cuentan cuando los envías.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Práctica: esta tarea no cuenta, y después verás la respuesta del responsable.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>No se puede abrir la siguiente tarea</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Aún no hay nada que anotar</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Todo listo. ¡Gracias!</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Importa un archivo de consultas o suéltalo en esta ventana.</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Todas las anotaciones están guardadas. Aún puedes revisar tus tareas anteriores.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Buscando… %1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln query(s)</source>
        <translation>
            <numerusform>%L1 de %Ln consulta</numerusform>
            <numerusform>%L1 de %Ln consultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Export %L1 Selected…</source>
        <translation>Exportar selección (%L1)…</translation>
    </message>
    <message>
        <source>Export These %L1…</source>
        <translation>Exportar estas (%L1)…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Up to %1 queries can be copied at a time. Export them instead.</source>
        <translation>Se pueden copiar hasta %1 consultas a la vez. Mejor expórtalas.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln query(s)</source>
        <translation>
            <numerusform>Se copió %Ln consulta</numerusform>
            <numerusform>Se copiaron %Ln consultas</numerusform>
        </translation>
    </message>
    <message>
        <source>The query and its labels</source>
        <translation>La consulta y sus anotaciones</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Copiar en Markdown</translation>
    </message>
    <message>
        <source>%1, in the table</source>
        <translation>%1, en la tabla</translation>
    </message>
    <message>
        <source>Your note on this query</source>
        <translation>Tu nota sobre esta consulta</translation>
    </message>
    <message>
        <source>The note is not saved yet. %1</source>
        <translation>La nota aún no está guardada. %1</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Destacada</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Destacar</translation>
    </message>
    <message>
        <source>Narrow the filter</source>
        <translation>Acotar el filtro</translation>
    </message>
    <message>
        <source>Show All Queries</source>
        <translation>Ver todas las consultas</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>Todas: %L1</translation>
    </message>
    <message>
        <source>%L1 count towards it</source>
        <translation>Cuentan: %L1</translation>
    </message>
    <message>
        <source>%L1 don&apos;t</source>
        <translation>No cuentan: %L1</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Saved Filters</source>
        <translation>Filtros guardados</translation>
    </message>
    <message>
        <source>Save This Filter…</source>
        <translation>Guardar este filtro…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Eliminar «%1»</translation>
    </message>
    <message>
        <source>A saved filter keeps only its text, not what you chose in the chart. To keep exactly these queries, select and star them.</source>
        <translation>Un filtro es solo su texto, sin lo que elegiste en el gráfico. Para conservar justo estas consultas, selecciónalas y ponles una estrella.</translation>
    </message>
    <message>
        <source>Save the Text</source>
        <translation>Guardar el texto</translation>
    </message>
    <message>
        <source>Save This Filter</source>
        <translation>Guardar este filtro</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>There is already a filter called “%1”.</source>
        <translation>Ya hay un filtro llamado «%1».</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>PNG Picture…</source>
        <translation>Imagen PNG…</translation>
    </message>
    <message>
        <source>SVG Drawing…</source>
        <translation>Dibujo SVG…</translation>
    </message>
    <message>
        <source>PDF Drawing…</source>
        <translation>Dibujo PDF…</translation>
    </message>
    <message>
        <source>CSV Table…</source>
        <translation>Tabla CSV…</translation>
    </message>
    <message numerus="yes">
        <source>Click to browse its %Ln query(s).</source>
        <translation>
            <numerusform>Haz clic para explorar %Ln consulta.</numerusform>
            <numerusform>Haz clic para explorar sus %Ln consultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>La anotación de preferencias de doble turno es de Zhang, Knox y Choi (ICLR 2025). La taxonomía predeterminada sigue a CLAMBER (Zhang, Qin et al. 2024), y la de herramientas a NoisyToolBench (Wang et al. 2024).</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, y no tiene garantía. Usa estas bibliotecas:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>dominio público</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>Acerca de SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>&amp;Nuevo estudio desde un archivo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Abrir la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>En&amp;tregar…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Ca&amp;mbiar de anotador…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crear co&amp;pia de seguridad…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>Resta&amp;urar copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>&amp;Cerrar estudio</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;Buscar consultas</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Atajos de teclado…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>&amp;Acerca de SecondTurn</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Repetir mi última réplica</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>No sabría contestar</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Cambiar mi réplica</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Escribir la respuesta final</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Detener o reintentar la respuesta en vivo</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Seguir sin la respuesta en vivo</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Fallos, tipo y valoraciones…</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Cambiar la intención que escribí</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Tarjeta siguiente</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Tarjeta anterior</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Nota…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Omitir o señalar…</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Tarea anterior</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Tarea siguiente</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Todas las tareas anteriores…</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>En parte</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Este atajo es una sola tecla, sin Ctrl ni Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Este atajo funciona mientras escribes, así que necesita Ctrl, Alt o una tecla de función.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 tiene aquí un significado fijo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Presiona la nueva tecla para «%1», o Esc para conservar la anterior.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Quitar la tecla</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>La tecla de una etiqueta es del estudio, en Estudio ▸ Taxonomía. Intro, Esc, las flechas y las letras de las tarjetas son fijas.</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Este estudio contiene una dirección escrita de forma extraña. Vuelve a escribirla en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Este estudio enviaría sus consultas, y las réplicas que escribas, a:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Aprueba solo direcciones de confianza.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpoint</translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation>Respuesta máxima</translation>
    </message>
    <message>
        <source>Seconds of silence, at most</source>
        <translation>Máximo de segundos de silencio</translation>
    </message>
    <message>
        <source>Saved in the system&apos;s keychain</source>
        <translation>Guardada en el llavero del sistema</translation>
    </message>
    <message>
        <source>None. A key typed here goes to the system&apos;s keychain</source>
        <translation>Ninguna. Si escribes una, irá al llavero del sistema</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Tomada de %1</translation>
    </message>
    <message>
        <source>The limit&apos;s name</source>
        <translation>Nombre del límite</translation>
    </message>
    <message>
        <source>Optional. This text is sent before every dialogue that this endpoint continues.</source>
        <translation>Opcional. Precede a cada diálogo que continúe este endpoint.</translation>
    </message>
    <message>
        <source>List Models</source>
        <translation>Listar modelos</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>tokens, sent as</source>
        <translation>tokens, enviado como</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Espera máxima</translation>
    </message>
    <message>
        <source>seconds of silence</source>
        <translation>segundos de silencio</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt de sistema</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>El servidor ofrece %n modelo.</numerusform>
            <numerusform>El servidor ofrece %n modelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works: the model answered.</source>
        <translation>Funciona: el modelo respondió.</translation>
    </message>
    <message>
        <source>Choose a model. List Models shows what the server has.</source>
        <translation>Elige un modelo. «Listar modelos» muestra los que tiene el servidor.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation>Solicitudes a la vez</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>How the last job went</source>
        <translation>Cómo fue el último trabajo</translation>
    </message>
    <message>
        <source>Batch jobs</source>
        <translation>Trabajos por lotes</translation>
    </message>
    <message>
        <source>Write a candidate for each query</source>
        <translation>Escribir una candidata por consulta</translation>
    </message>
    <message>
        <source>Propose intents where there are none</source>
        <translation>Proponer intenciones donde no haya</translation>
    </message>
    <message>
        <source>Sample answers, to order the queue</source>
        <translation>Muestrear respuestas para ordenar la cola</translation>
    </message>
    <message>
        <source>Simulate the user</source>
        <translation>Simular al usuario</translation>
    </message>
    <message>
        <source>Judge by the gold answers</source>
        <translation>Juzgar con las respuestas de referencia</translation>
    </message>
    <message>
        <source>Judge by a model</source>
        <translation>Juzgar con un modelo</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Copy to Edit…</source>
        <translation>Copiar y editar…</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Open a Strategy</source>
        <translation>Abrir una estrategia</translation>
    </message>
    <message>
        <source>Strategies (*.json)</source>
        <translation>Estrategias (*.json)</translation>
    </message>
    <message>
        <source>Save a Copy of the Strategy</source>
        <translation>Guardar una copia de la estrategia</translation>
    </message>
    <message>
        <source>This job needs an endpoint. Add one first.</source>
        <translation>Este trabajo necesita un endpoint. Añade uno primero.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpoints</translation>
    </message>
    <message>
        <source>Any OpenAI-compatible server: llama.cpp, Ollama, vLLM or a hosted one. Nothing is contacted until you add or approve one.</source>
        <translation>Cualquier servidor compatible con OpenAI: llama.cpp, Ollama, vLLM o uno en la nube. No hay ninguna conexión hasta que añadas o apruebes uno.</translation>
    </message>
    <message>
        <source>Who answers the annotator&apos;s reply</source>
        <translation>Quién responde a la réplica del anotador</translation>
    </message>
    <message>
        <source>Remove %1? The answers that it has given are kept.</source>
        <translation>¿Quitar %1? Lo que ya respondió se conserva.</translation>
    </message>
    <message>
        <source>Nothing more will be sent to %1 from any study, and its saved key will be forgotten.</source>
        <translation>No se enviará nada más a %1 desde ningún estudio, y se olvidará su clave guardada.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>%1 (not approved)</source>
        <translation>%1 (sin aprobar)</translation>
    </message>
    <message>
        <source>Withdraw Approval</source>
        <translation>Revocar aprobación</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Aprobar…</translation>
    </message>
    <message>
        <source>Every system</source>
        <translation>Todos los sistemas</translation>
    </message>
    <message>
        <source>As for every system</source>
        <translation>Igual que todos los sistemas</translation>
    </message>
    <message>
        <source>No model: recorded answers</source>
        <translation>Sin modelo: respuestas grabadas</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Label as This Person</source>
        <translation>Anotar como esta persona</translation>
    </message>
    <message>
        <source>Add a Person…</source>
        <translation>Añadir persona…</translation>
    </message>
    <message>
        <source>Assign Tasks…</source>
        <translation>Asignar tareas…</translation>
    </message>
    <message>
        <source>Whose judgments count in charts and training sets:</source>
        <translation>En gráficos y conjuntos de entrenamiento cuentan los juicios de:</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personas</translation>
    </message>
    <message>
        <source>models</source>
        <translation>modelos</translation>
    </message>
    <message>
        <source>simulated annotators</source>
        <translation>anotadores simulados</translation>
    </message>
    <message>
        <source>Minutes on task</source>
        <translation>Minutos en tareas</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name. Their labels go with them.</source>
        <translation>Nuevo nombre. Conserva sus anotaciones.</translation>
    </message>
    <message>
        <source>Write in Markdown</source>
        <translation>Escribe en Markdown</translation>
    </message>
    <message>
        <source>What annotators see</source>
        <translation>Lo que ven los anotadores</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Ask for a first impression</source>
        <translation>Pedir una primera impresión</translation>
    </message>
    <message>
        <source>A ranking made before the intent is shown. It is the single-turn label, kept for comparison.</source>
        <translation>Un ranking hecho antes de ver la intención. Es la anotación de un solo turno, que se guarda para comparar.</translation>
    </message>
    <message>
        <source>Show the gold answer where no final answer was recorded</source>
        <translation>Mostrar la respuesta de referencia si no hay una final grabada</translation>
    </message>
    <message>
        <source>The gold answer is the best case, so it makes questions look better. It is always marked as gold.</source>
        <translation>Es lo mejor que se podría lograr preguntando, así que favorece a las preguntas. Siempre se indica que es de referencia.</translation>
    </message>
    <message>
        <source>Let annotators write a missing final answer</source>
        <translation>Dejar que los anotadores escriban la respuesta final si falta</translation>
    </message>
    <message>
        <source>The answer is stored as the annotator&apos;s.</source>
        <translation>Se guarda como escrita por ellos.</translation>
    </message>
    <message>
        <source>Serve first the queries whose sampled answers differ most</source>
        <translation>Empezar por las consultas cuyas respuestas muestreadas más difieren</translation>
    </message>
    <message>
        <source>This takes effect once you have sampled answers under Models.</source>
        <translation>Surte efecto tras muestrear respuestas en Modelos.</translation>
    </message>
    <message>
        <source>Explain each step</source>
        <translation>Explicar cada paso</translation>
    </message>
    <message>
        <source>A line above the task, for people who are new to the protocol.</source>
        <translation>Una línea sobre la tarea, para quienes no conocen el protocolo.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>intents per query, at most</source>
        <translation>intenciones por consulta, máximo</translation>
    </message>
    <message>
        <source>The highest weights are played, one task per intent.</source>
        <translation>Se juegan las de más peso. Cada una genera una tarea.</translation>
    </message>
    <message>
        <source>candidates per task, at most</source>
        <translation>candidatas por tarea, máximo</translation>
    </message>
    <message>
        <source>Extra candidates go into further rounds of tasks. A set that already has a label stays as it is.</source>
        <translation>Si hay más, se crean más rondas de tareas. Un conjunto ya anotado queda como está.</translation>
    </message>
    <message>
        <source>replies to a live or simulated assistant, at most</source>
        <translation>réplicas a un asistente en vivo o simulado, máximo</translation>
    </message>
    <message>
        <source>A further question continues the dialogue, up to this limit.</source>
        <translation>Cada nueva pregunta prolonga el diálogo, hasta este límite.</translation>
    </message>
    <message>
        <source>seconds without input count as idle</source>
        <translation>segundos sin actividad cuentan como pausa</translation>
    </message>
    <message>
        <source>Such a pause is left out of the time on task.</source>
        <translation>Esas pausas no cuentan en el tiempo de la tarea.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semilla</translation>
    </message>
    <message>
        <source>The seed decides how candidates are sampled and cards are ordered.</source>
        <translation>Determina las muestras de candidatas y el orden de las tarjetas.</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>What annotators are asked</source>
        <translation>Qué se pregunta a los anotadores</translation>
    </message>
    <message>
        <source>Add a Criterion…</source>
        <translation>Añadir criterio…</translation>
    </message>
    <message>
        <source>Annotators may rate each question from 1 to 5 on these. Double-click to edit. Untick one to retire it; its ratings are kept.</source>
        <translation>Los anotadores pueden valorar cada pregunta de 1 a 5 con estos criterios. Haz doble clic para editar. Desmarca uno para retirarlo; sus valoraciones se conservan.</translation>
    </message>
    <message>
        <source>Add a Criterion</source>
        <translation>Añadir criterio</translation>
    </message>
    <message>
        <source>A criterion needs a name.</source>
        <translation>El criterio necesita un nombre.</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomía</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Changes are saved as you make them</source>
        <translation>Los cambios se guardan al momento</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Sin guardar: %1</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>Add a Preset</source>
        <translation>Añadir plantilla</translation>
    </message>
    <message>
        <source>Add a Tag…</source>
        <translation>Añadir etiqueta…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Add a Tag</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (retirada)</translation>
    </message>
    <message>
        <source>Labels and exports know this tag as “%1”. Renaming, moving or retiring it changes no label.</source>
        <translation>En las anotaciones y exportaciones, esta etiqueta es «%1». Renombrarla, moverla o retirarla no cambia ninguna anotación.</translation>
    </message>
    <message>
        <source>(the top level)</source>
        <translation>(nivel superior)</translation>
    </message>
    <message>
        <source>Retired: no longer offered to annotators</source>
        <translation>Retirada: ya no se ofrece a los anotadores</translation>
    </message>
    <message>
        <source>Assign Tasks</source>
        <translation>Asignar tareas</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>More names, with commas</source>
        <translation>Más nombres, con comas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Workload, in tasks</source>
        <translation>Carga, en tareas</translation>
    </message>
    <message>
        <source>labels for each task</source>
        <translation>anotaciones por tarea</translation>
    </message>
    <message>
        <source>% of the tasks get that many; the others get one</source>
        <translation>% de las tareas reciben esa cantidad; las demás, una</translation>
    </message>
    <message>
        <source>Assigning…</source>
        <translation>Asignando…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>The other versions stay in the file, but no longer count.</source>
        <translation>Las otras versiones siguen en el archivo, pero ya no cuentan.</translation>
    </message>
    <message>
        <source>There are no conflicts. A conflict arises when someone labels or revises the same task in two files.</source>
        <translation>No hay conflictos. Surgen cuando alguien anota o revisa la misma tarea en dos archivos.</translation>
    </message>
    <message>
        <source>Keep Version %1</source>
        <translation>Conservar versión %1</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Disputas</translation>
    </message>
    <message>
        <source>Start from annotator</source>
        <translation>Partir del anotador</translation>
    </message>
    <message>
        <source>In the list, press an annotator&apos;s number to start from their judgment, and Enter to decide.</source>
        <translation>En la lista, un dígito parte de ese anotador e Intro decide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln tarea</numerusform>
            <numerusform>%Ln tareas</numerusform>
        </translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Decisions are saved under your name. Enter it here:</source>
        <translation>Las decisiones se guardan con tu nombre, que es:</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Ver nombres</translation>
    </message>
    <message>
        <source>Decided ones too</source>
        <translation>También decididas</translation>
    </message>
    <message>
        <source>Decide  ↵</source>
        <translation>Decidir  ↵</translation>
    </message>
    <message>
        <source>Practice and checks</source>
        <translation>Práctica y controles</translation>
    </message>
    <message>
        <source>Make the Query Ordinary</source>
        <translation>Dejar como consulta normal</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Label a few clear-cut queries yourself, star them under Browse, and add them here. Annotators get practice tasks first, and then see your answer and your note. Checks are hidden among their other tasks, and scored when you merge.</source>
        <translation>Anota tú unas cuantas consultas sin margen de duda, destácalas en Explorar y añádelas aquí. Los anotadores reciben primero las tareas de práctica y luego ven tu respuesta y tu nota. Los controles van ocultos entre sus otras tareas y se puntúan al fusionar.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Annotators read this once they have done the task.</source>
        <translation>Los anotadores la leen al terminar la tarea.</translation>
    </message>
    <message>
        <source>Add Known Answers</source>
        <translation>Añadir respuestas conocidas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Usar como</translation>
    </message>
    <message>
        <source>The labels of</source>
        <translation>Las anotaciones de</translation>
    </message>
    <message>
        <source>On the queries</source>
        <translation>En las consultas</translation>
    </message>
    <message>
        <source>The chosen annotator&apos;s labels become the answers, and their notes become the explanations. Labels on practice queries don&apos;t count.</source>
        <translation>Las anotaciones de alguien pasan a ser las respuestas, y sus notas, las explicaciones. En una consulta de práctica no cuenta ninguna anotación.</translation>
    </message>
    <message>
        <source>Nobody has labelled anything yet. Label a few queries first.</source>
        <translation>Nadie ha anotado nada todavía. Anota primero unas cuantas consultas.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>Explicar…</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nada llama la atención.</translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation>Volver a incluir</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Crear paquetes</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln tarea aún sin empaquetar</numerusform>
            <numerusform>%1: %Ln tareas aún sin empaquetar</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Un paquete es un archivo con las tareas de un anotador, sin nada que le impida anotar a ciegas. Envía a cada persona solo el suyo.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Comprobando los paquetes…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Fusionar paquetes</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Esto es lo que llegará. No se reemplaza ni se elimina nada del estudio.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Fusionando…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>Se fusionó %Ln anotación (juicio o primer vistazo).</numerusform>
            <numerusform>Se fusionaron %Ln anotaciones: juicios y primeros vistazos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Una tarea, o un cambio en ella, solo cuenta cuando la has enviado.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Puedes seguir anotando aquí y volver a entregar cuantas veces quieras.</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Motivo (opcional)</translation>
    </message>
    <message>
        <source>Outcome of %1</source>
        <translation>Resultado de %1</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Puesto de %1</translation>
    </message>
    <message>
        <source>Outcome?</source>
        <translation>¿Resultado?</translation>
    </message>
    <message>
        <source>Place?</source>
        <translation>¿Puesto?</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Make Packs…</source>
        <translation>Crear paquetes…</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Asignar…</translation>
    </message>
    <message>
        <source>Merge Packs…</source>
        <translation>Fusionar paquetes…</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Estudios (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Assigned. People who label in this file get their tasks at once. For the others, make packs.</source>
        <translation>Tareas asignadas. Quienes anotan en este archivo las reciben al instante. Para los demás, crea paquetes.</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Resultado de herramienta</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Resultado de %1</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Usa una herramienta</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Parte %L1 de %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>All queries</source>
        <translation>Todas las consultas</translation>
    </message>
    <message>
        <source>One pair per judgment</source>
        <translation>Un par por juicio</translation>
    </message>
    <message>
        <source>Whole two-turn branches</source>
        <translation>Ramas completas de dos turnos</translation>
    </message>
    <message>
        <source>Let “all are bad” rankings vote</source>
        <translation>Contar rankings «todas son malas»</translation>
    </message>
    <message>
        <source>None; or 80/10/10</source>
        <translation>Ninguna, o bien 80/10/10</translation>
    </message>
    <message>
        <source>Pseudonyms for annotators</source>
        <translation>Anotadores con seudónimo</translation>
    </message>
    <message>
        <source>Write a dataset card beside it</source>
        <translation>Incluir una ficha del dataset</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln query(s) chosen in Browse</source>
        <translation>
            <numerusform>%Ln consulta elegida en Explorar</numerusform>
            <numerusform>Las %Ln consultas elegidas en Explorar</numerusform>
        </translation>
    </message>
    <message>
        <source>Train/validation/test</source>
        <translation>Entren./valid./prueba</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Annotators, at least</source>
        <translation>Mínimo de anotadores</translation>
    </message>
    <message>
        <source>Margin, at least</source>
        <translation>Margen mínimo</translation>
    </message>
    <message>
        <source>Share of intents played, over</source>
        <translation>Fracción de intenciones jugadas, más de</translation>
    </message>
    <message>
        <source>Final answers</source>
        <translation>Respuestas finales</translation>
    </message>
    <message>
        <source>Tick at least one source of final answers.</source>
        <translation>Marca al menos una fuente de respuestas finales.</translation>
    </message>
    <message numerus="yes">
        <source>%n intent(s)</source>
        <translation>
            <numerusform>%n intención</numerusform>
            <numerusform>%n intenciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candidate(s)</source>
        <translation>
            <numerusform>%n candidata</numerusform>
            <numerusform>%n candidatas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n juicio</numerusform>
            <numerusform>%n juicios</numerusform>
        </translation>
    </message>
    <message>
        <source>Context: %1</source>
        <translation>Contexto: %1</translation>
    </message>
    <message>
        <source>Intent: %1</source>
        <translation>Intención: %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Load a Mapping…</source>
        <translation>Cargar mapeo…</translation>
    </message>
    <message>
        <source>Save the Mapping…</source>
        <translation>Guardar mapeo…</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Qué contiene cada columna</translation>
    </message>
    <message>
        <source>The first queries</source>
        <translation>Las primeras consultas</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Its labels are by</source>
        <translation>Anotado por</translation>
    </message>
    <message numerus="yes">
        <source>The same choices apply to %n more file(s), not shown here.</source>
        <translation>
            <numerusform>Lo mismo se aplica a %n archivo más, que no se muestra aquí.</numerusform>
            <numerusform>Lo mismo se aplica a %n archivos más, que no se muestran aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is read as a table. Correct any column that was guessed wrong.</source>
        <translation>%1 se lee como tabla. Corrige las columnas que se hayan deducido mal.</translation>
    </message>
    <message>
        <source>%1 is in the format “%2”.</source>
        <translation>%1 tiene el formato «%2».</translation>
    </message>
    <message>
        <source>Load a Mapping</source>
        <translation>Cargar un mapeo</translation>
    </message>
    <message>
        <source>Mappings (*.json)</source>
        <translation>Mapeos (*.json)</translation>
    </message>
    <message>
        <source>Save the Mapping</source>
        <translation>Guardar el mapeo</translation>
    </message>
    <message>
        <source>Import the Good Records</source>
        <translation>Importar los registros válidos</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Cancelando…</translation>
    </message>
    <message>
        <source>An import or export is still running. Let it finish, or cancel it.</source>
        <translation>Hay una importación o exportación en curso. Deja que termine o cancélala.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Importando %1…</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n file(s)…</source>
        <translation>
            <numerusform>Importando %n archivo…</numerusform>
            <numerusform>Importando %n archivos…</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>No se importó nada. %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Se escribió %Ln fila en %1.</numerusform>
            <numerusform>Se escribieron %Ln filas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Files to Import</source>
        <translation>Elegir archivos para importar</translation>
    </message>
    <message>
        <source>Save the New Study As</source>
        <translation>Guardar el nuevo estudio como</translation>
    </message>
    <message>
        <source>%1 already exists. To add to a study, open it and import there.</source>
        <translation>%1 ya existe. Para añadir datos a un estudio, ábrelo e impórtalos allí.</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Filter: words, tag:when, system:…</source>
        <translation>Filtro: palabras, tag:when, system:…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar copia de seguridad</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Restaurar como…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Se hace una copia de seguridad del estudio al abrirlo y cada cuarto de hora mientras cambia. Restaurar crea un archivo nuevo y no reemplaza nada.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Guardar en otro lugar</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tarea</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Traducido por un modelo</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Algo sigue en curso o sin guardar, así que esto se aplicará la próxima vez que inicies SecondTurn.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Restaurar una copia…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Hay una importación o exportación en curso. Cancelarla no cambia nada.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>Cancelarla y cerrar</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Hay un trabajo por lotes en curso. Lo que terminó está guardado, y puede continuar más tarde.</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>No se pudo guardar la tarea o la nota actual. Todo lo que enviaste antes está a salvo.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Cerrar igualmente</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Abrir un estudio</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>La ventana abre un solo estudio a la vez. Para fusionar paquetes, suéltalos en la página Equipo.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Esta es una copia ya entregada. Para seguir anotando, abre el paquete del que salió.</translation>
    </message>
    <message>
        <source>No automatic backup was made. %1</source>
        <translation>No se hizo la copia de seguridad automática. %1</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Aquí no se puede guardar nada. %1</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Todo guardado</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Cambiar quién anota</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Una tarea muestra la idea en un minuto. Su texto lo escribió un modelo y sus anotaciones son simuladas.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Nuevo estudio desde un archivo…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Importa consultas y respuestas candidatas. También puedes soltar un archivo en esta ventana.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Abrir un estudio…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Un estudio es un solo archivo con los datos y todas las anotaciones.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>A primera vista, una suposición dicha con seguridad gana a una buena pregunta. Aquí haces de usuario: contesta a la pregunta, mira cómo termina la conversación y solo entonces ordena.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Also take text that no model gave as a response, such as a dataset&apos;s own questions.</source>
        <translation>Incluye también texto que ningún modelo dio como respuesta, como las preguntas propias de un dataset.</translation>
    </message>
    <message>
        <source>Take the labels of these flagged annotators in this export.</source>
        <translation>Incluye en esta exportación las anotaciones de estos anotadores con alertas.</translation>
    </message>
    <message>
        <source>What the codes in a winner column mean, as in 0=first,1=second. A code can also mean tie, both-bad or blank.</source>
        <translation>Qué significan los códigos de una columna de ganadora; por ejemplo, 0=first,1=second. Un código también puede significar tie, both-bad o blank.</translation>
    </message>
    <message>
        <source>The longest answer, with any reasoning. By default 1024, and more for a model that reasons.</source>
        <translation>La longitud máxima de la respuesta, con su razonamiento. Por defecto 1024, y más si el modelo razona.</translation>
    </message>
    <message>
        <source>Which name to try first for the token limit: max_tokens or max_completion_tokens.</source>
        <translation>El que se prueba primero: max_tokens o max_completion_tokens.</translation>
    </message>
    <message>
        <source>Ask for each answer whole, and not as a stream.</source>
        <translation>Pedir cada respuesta entera, sin streaming.</translation>
    </message>
    <message>
        <source>The key in %1 is not sent, since %2 names another address.</source>
        <translation>No se envía la clave de %1, porque %2 indica otra dirección.</translation>
    </message>
    <message>
        <source>Group the systems&apos; measures by dataset, or by a field of the queries&apos; meta (meta.KEY), as well as by tag.</source>
        <translation>Agrupa las medidas de los sistemas por dataset o por un campo de meta de las consultas (meta.KEY), además de por etiqueta.</translation>
    </message>
    <message>
        <source>The flags of %1 are to be reviewed again.</source>
        <translation>Las alertas de %1 deben revisarse de nuevo.</translation>
    </message>
    <message>
        <source>The work of %1 raises no flag, so there is nothing to accept.</source>
        <translation>El trabajo de %1 no genera ninguna alerta, así que no hay nada que aceptar.</translation>
    </message>
    <message>
        <source>Training sets now take the labels of %1, in spite of the flags.</source>
        <translation>Los conjuntos de entrenamiento ahora incluyen las anotaciones de %1, a pesar de las alertas.</translation>
    </message>
    <message>
        <source>Keep a flagged annotator&apos;s labels in training sets, after looking at their work.</source>
        <translation>Conserva en los conjuntos de entrenamiento las anotaciones de un anotador con alertas, tras revisar su trabajo.</translation>
    </message>
    <message>
        <source>Take the acceptance back.</source>
        <translation>Retira la aceptación.</translation>
    </message>
    <message>
        <source>Usage: secondturn [STUDY] [--annotator NAME] [--lead]   open the window</source>
        <translation>Uso: secondturn [STUDY] [--annotator NAME] [--lead]   abre la ventana</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>No se envió la clave, porque http:// la llevaría sin cifrar por la red. Si el servidor la necesita, usa una dirección https:// o un túnel a localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>No se envió nada, porque el llavero del sistema está bloqueado o ya no tiene la clave. Desbloquéalo y reinténtalo, o vuelve a escribir la clave en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>El servidor rechaza hasta la solicitud más simple. Revisa la clave, el saldo de la cuenta y el nombre del modelo.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>El servidor prohibió esta solicitud. Puede que su filtro haya marcado el texto o que a la clave le falte un permiso.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>El límite de solicitudes del servidor sigue activo tras la espera. Reinténtalo más tarde.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>El servidor descartó parte del diálogo para que cupiera en su contexto, así que no se guardó la respuesta. Dale al modelo un contexto más largo.</translation>
    </message>
    <message>
        <source>The token limit is sent as %1.</source>
        <translation>El límite de tokens se envía como %1.</translation>
    </message>
    <message>
        <source>The token limit is raised by %L1, to leave room for reasoning.</source>
        <translation>El límite de tokens se aumenta en %L1 para dejar espacio al razonamiento.</translation>
    </message>
    <message>
        <source>The server refuses the temperature, so none is sent and the model uses its own.</source>
        <translation>El servidor rechaza la temperatura, así que no se envía ninguna y el modelo usa la suya.</translation>
    </message>
    <message>
        <source>The server refuses to stream, so each answer arrives whole.</source>
        <translation>El servidor rechaza el streaming, así que cada respuesta llega entera.</translation>
    </message>
    <message>
        <source>The server refuses stream_options, so tokens may go uncounted.</source>
        <translation>El servidor rechaza stream_options, así que puede que no se cuenten los tokens.</translation>
    </message>
    <message>
        <source>The server refuses response_format, so only the prompt describes an answer&apos;s form.</source>
        <translation>El servidor rechaza response_format, así que solo el prompt describe la forma de la respuesta.</translation>
    </message>
    <message>
        <source>Judged at the model&apos;s own temperature, since the server refuses a temperature of 0.</source>
        <translation>Juzgado con la temperatura propia del modelo, porque el servidor rechaza una temperatura de 0.</translation>
    </message>
    <message>
        <source>All are based on the queries of %1.</source>
        <translation>Todas se basan en las consultas de %1.</translation>
    </message>
    <message>
        <source>These are based on the queries of %1: %2.</source>
        <translation>Estas se basan en las consultas de %1: %2.</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>without the flagged</source>
        <translation>sin los que tienen alertas</translation>
    </message>
    <message>
        <source>%1 (flagged)</source>
        <translation>%1 (con alertas)</translation>
    </message>
    <message>
        <source>%1 without the flagged</source>
        <translation>%1 sin los que tienen alertas</translation>
    </message>
    <message>
        <source>Which system wins, in group %1 of %2?</source>
        <translation>¿Qué sistema gana en el grupo %1 de %2?</translation>
    </message>
    <message>
        <source>These systems were never ranked against those of the other groups, so the groups can&apos;t be compared.</source>
        <translation>Estos nunca se enfrentaron a los sistemas de los otros grupos y no se pueden comparar con ellos.</translation>
    </message>
    <message>
        <source>There is no filter key “%1:”. The nearest is “%2:”, and the keys are: %3. To search for this as text, put it in quotation marks: &quot;%4&quot;</source>
        <translation>No existe la clave de filtro «%1:». La más parecida es «%2:», y las claves son: %3. Para buscarlo como texto, ponlo entre comillas: &quot;%4&quot;</translation>
    </message>
    <message>
        <source>Write “%1:” and its value with no space between them. To search for this as text, put it in quotation marks: &quot;%2&quot;</source>
        <translation>Escribe «%1:» y su valor sin espacio entre ellos. Para buscarlo como texto, ponlo entre comillas: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message numerus="yes">
        <source>Also flagged: %Ln more annotator(s).</source>
        <translation>
            <numerusform>Lo mismo ocurre con %Ln anotador más.</numerusform>
            <numerusform>Lo mismo ocurre con %Ln anotadores más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their labels count here. The agreement on rankings is %1 with them, and %2 without.</source>
        <translation>Sus anotaciones cuentan aquí. El acuerdo en los rankings es de %1 con ellas y de %2 sin ellas.</translation>
    </message>
    <message>
        <source>Their labels count here.</source>
        <translation>Sus anotaciones cuentan aquí.</translation>
    </message>
    <message>
        <source>There are no responses by models here, so the pooled figures on asking are based on a dataset&apos;s own or derived text. They say nothing about any model.</source>
        <translation>Aquí no hay respuestas de ningún modelo, así que las cifras agregadas sobre preguntar se basan en texto propio o derivado de un dataset. No dicen nada de ningún modelo.</translation>
    </message>
    <message numerus="yes">
        <source>Pooled figures leave out the text of %Ln candidate(s) that no model gave as a response.</source>
        <translation>
            <numerusform>Las cifras agregadas omiten el texto de %Ln candidata que ningún modelo dio como respuesta.</numerusform>
            <numerusform>Las cifras agregadas omiten el texto de %Ln candidatas que ningún modelo dio como respuesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two responses by models have been ranked, so the pooled figures on preference use text that no model gave.</source>
        <translation>No se ha ordenado ningún par de respuestas de modelos, así que las cifras agregadas de preferencia usan texto que no dio ningún modelo.</translation>
    </message>
    <message>
        <source>The agreement on rankings is based on these datasets (with their numbers of queries): %1.</source>
        <translation>El acuerdo en los rankings se basa en estos datasets, con su número de consultas: %1.</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 falló y %2 se resolvió. ¿Quieres poner %1 por delante?</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 candidates.</source>
        <translation>la consulta «%2» supera el límite de %L1 candidatas.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 intents.</source>
        <translation>la consulta «%2» supera el límite de %L1 intenciones.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 follow-ups.</source>
        <translation>la consulta «%2» supera el límite de %L1 continuaciones.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 judgments.</source>
        <translation>la consulta «%2» supera el límite de %L1 juicios.</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 tags.</source>
        <translation>la consulta «%2» supera el límite de %L1 etiquetas.</translation>
    </message>
    <message>
        <source>a label of the query “%2” covers more than the limit of %L1 candidates.</source>
        <translation>una anotación de la consulta «%2» supera el límite de %L1 candidatas.</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the tags (--map tags=COLUMN)</source>
        <translation>La causa probable es que se lee la columna equivocada como etiquetas (--map tags=COLUMN)</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the id or the query, so that many queries count as one (--map id=COLUMN, --map query=COLUMN)</source>
        <translation>La causa probable es que se lee la columna equivocada como id o como consulta, de modo que muchas consultas cuentan como una (--map id=COLUMN, --map query=COLUMN)</translation>
    </message>
    <message>
        <source>%1 is flagged (%2), and was accepted by the lead.</source>
        <translation>%1 tiene alertas (%2) y cuenta con la aceptación del responsable.</translation>
    </message>
    <message>
        <source>%1 is flagged (%2).</source>
        <translation>%1 tiene alertas (%2).</translation>
    </message>
    <message>
        <source>Next, import some queries.</source>
        <translation>Ahora, importa algunas consultas.</translation>
    </message>
    <message>
        <source>Next, look at the flagged annotators under Quality, and exclude or accept each of them.</source>
        <translation>Ahora, revisa en Calidad a los anotadores con alertas y excluye o acepta a cada uno.</translation>
    </message>
    <message>
        <source>Next, assign again, so that someone gets the missing labels.</source>
        <translation>Ahora, vuelve a asignar para que alguien se encargue de las anotaciones que faltan.</translation>
    </message>
    <message>
        <source>Next, make packs of the assigned tasks, or let people label them in this study.</source>
        <translation>Ahora, crea paquetes con las tareas asignadas o deja que se anoten en este estudio.</translation>
    </message>
    <message>
        <source>Next, merge the packs as they are handed in.</source>
        <translation>Ahora, fusiona los paquetes a medida que se entreguen.</translation>
    </message>
    <message>
        <source>Next, settle the conflicts.</source>
        <translation>Ahora, resuelve los conflictos.</translation>
    </message>
    <message>
        <source>Next, decide the disputes, or export without doing so.</source>
        <translation>Ahora, decide las disputas o exporta sin hacerlo.</translation>
    </message>
    <message>
        <source>Nothing is missing. Next, analyze and export.</source>
        <translation>No falta nada. Ahora, analiza y exporta.</translation>
    </message>
    <message>
        <source>Labels: %L1 of the %L2 needed for an overlap of %3.</source>
        <translation>Anotaciones: %L1 de las %L2 necesarias para un solapamiento de %3.</translation>
    </message>
    <message>
        <source>Missing: %L1, of which %L2 are assigned to nobody.</source>
        <translation>Faltan: %L1, con %L2 sin asignar a nadie.</translation>
    </message>
    <message>
        <source>Out in packs: %L1. Not packed: %L2.</source>
        <translation>En paquetes: %L1. Sin paquete: %L2.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>To be reviewed</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Every row holds text that no model gave as a response: a dataset&apos;s own questions, answers derived from its gold answers, or summaries of the goal. Use this set for practice, and not for training.</source>
        <translation>Todas las filas contienen texto que ningún modelo dio como respuesta: preguntas propias de un dataset, respuestas derivadas de sus respuestas de referencia o resúmenes del objetivo. Usa este conjunto para practicar, no para entrenar.</translation>
    </message>
    <message numerus="yes">
        <source>As you requested, %Ln row(s) hold text that no model gave as a response.</source>
        <translation>
            <numerusform>Como se pidió, %Ln fila contiene texto que ningún modelo dio como respuesta.</numerusform>
            <numerusform>Como se pidió, %Ln filas contienen texto que ningún modelo dio como respuesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>it was ranked below the others</source>
        <translation>quedó por debajo de las demás</translation>
    </message>
    <message>
        <source>it was marked with a fault, or as bad</source>
        <translation>se marcó con un fallo o como mala</translation>
    </message>
    <message>
        <source>it holds text that no model gave as a response</source>
        <translation>contiene texto que ningún modelo dio como respuesta</translation>
    </message>
    <message>
        <source>A key can&apos;t be saved for this address, since http:// would carry it over the network unencrypted. Use an https:// address or a tunnel to localhost.</source>
        <translation>No se puede guardar una clave para esta dirección, porque http:// la llevaría sin cifrar por la red. Usa una dirección https:// o un túnel a localhost.</translation>
    </message>
    <message>
        <source>The key could not be saved in the system&apos;s keychain (%1). Unlock the keychain and try again. Or clear the field, and start SecondTurn with the key in %2 and this address in %3.</source>
        <translation>No se pudo guardar la clave en el llavero del sistema (%1). Desbloquea el llavero y reinténtalo. O vacía el campo e inicia SecondTurn con la clave en %2 y esta dirección en %3.</translation>
    </message>
    <message>
        <source>The key will not be used again, but it could not be deleted from the system&apos;s keychain, which may be locked (%1).</source>
        <translation>La clave no volverá a usarse, pero no se pudo borrar del llavero del sistema, que quizá esté bloqueado (%1).</translation>
    </message>
    <message>
        <source>with Ollama, set OLLAMA_CONTEXT_LENGTH</source>
        <translation>con Ollama, define OLLAMA_CONTEXT_LENGTH</translation>
    </message>
    <message>
        <source>No file was made or changed.</source>
        <translation>No se creó ni se modificó ningún archivo.</translation>
    </message>
    <message>
        <source>First exclude or accept each flagged annotator, under Team ▸ Quality or with “secondturn exclude STUDY --annotator NAME” or “secondturn accept STUDY --annotator NAME”. To accept someone for this export alone, add --accept NAME.</source>
        <translation>Primero excluye o acepta a cada anotador con alertas, en Equipo ▸ Calidad o con «secondturn exclude STUDY --annotator NAME» o «secondturn accept STUDY --annotator NAME». Para aceptar a alguien solo en esta exportación, añade --accept NAME.</translation>
    </message>
    <message>
        <source>it is the study itself, or another study that is open. Choose another file</source>
        <translation>es el propio estudio u otro estudio que está abierto. Elige otro archivo</translation>
    </message>
    <message>
        <source>it is an OpenDocument file. Save it as .xlsx or CSV</source>
        <translation>es un archivo OpenDocument. Guárdalo como .xlsx o CSV</translation>
    </message>
    <message>
        <source>it is a zip archive of several files (%1). Unpack it, and name the files to import</source>
        <translation>es un archivo zip con varios archivos (%1). Descomprímelo e indica cuáles importar</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>está dañado o incompleto (%1)</translation>
    </message>
    <message>
        <source>a cell begins with a quotation mark, so what look like other cells or rows are read as part of it, up to the next mark. If the marks are part of the text, put each such cell in quotation marks and double those inside it. If the cell really is that long, save the table as .xlsx or JSON</source>
        <translation>una celda empieza con una comilla y abarca lo que parecen otras celdas o filas, hasta la siguiente comilla. Si las comillas son parte del texto, pon cada una de esas celdas entre comillas y duplica las de su interior. Si la celda es de verdad tan larga, guarda la tabla como .xlsx o JSON</translation>
    </message>
    <message>
        <source>it is a zip archive or an .xlsx workbook that is damaged, cut short, or packed a second time</source>
        <translation>es un archivo zip o un libro .xlsx dañado, incompleto o comprimido por segunda vez</translation>
    </message>
    <message>
        <source>it is a tar, 7z or RAR archive. Unpack it first</source>
        <translation>es un archivo tar, 7z o RAR. Descomprímelo primero</translation>
    </message>
    <message>
        <source>it is not a text file or a workbook. If it is UTF-16 text with no byte order mark, name the encoding (--encoding)</source>
        <translation>no es un archivo de texto ni un libro. Si es texto UTF-16 sin marca de orden de bytes, indica la codificación (--encoding)</translation>
    </message>
    <message>
        <source>Headings that are merged across the whole table, as on line %1, were left out.</source>
        <translation>Se descartaron los títulos combinados a lo ancho de toda la tabla, como el de la línea %1.</translation>
    </message>
    <message>
        <source>these cells hold formulas that were never calculated: %1. The first is “=%2”. If they are formulas, open the workbook in a spreadsheet, recalculate it and save it. If they are text that begins with “=”, save the table as CSV from the program that made it</source>
        <translation>estas celdas contienen fórmulas que nunca se calcularon: %1. La primera es «=%2». Si son fórmulas, abre el libro en un programa de hojas de cálculo, recalcúlalo y guárdalo. Si son texto que empieza con «=», guarda la tabla como CSV desde el programa que la creó</translation>
    </message>
    <message>
        <source>it begins like a list of chat messages, but %1</source>
        <translation>empieza como una lista de mensajes de chat, pero %1</translation>
    </message>
    <message>
        <source>It doesn&apos;t say who made its labels, so they count as a person&apos;s. If a model made them, say so (--labels-by model).</source>
        <translation>No dice quién hizo sus anotaciones, así que cuentan como de una persona. Si las hizo un modelo, indícalo (--labels-by model).</translation>
    </message>
    <message>
        <source>it holds personas. Import it together with the file of prompts that they are to play. If these are prompts, put “prompts” in the file&apos;s name</source>
        <translation>contiene perfiles. Impórtalo junto con el archivo de los prompts que deben interpretar. Si son prompts, pon «prompts» en el nombre del archivo</translation>
    </message>
    <message>
        <source>Its texts were read as queries. If they are personas, put “personas” in the name of the file or its folder.</source>
        <translation>Sus textos se leyeron como consultas. Si son perfiles, pon «personas» en el nombre del archivo o de su carpeta.</translation>
    </message>
    <message>
        <source>It holds the personas&apos; names, which are not needed.</source>
        <translation>Contiene los nombres de los perfiles, que no hacen falta.</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>tiene más de %1 campos</translation>
    </message>
    <message>
        <source>The files use more than the limit of %L1 different tags.</source>
        <translation>Los archivos superan el límite de %L1 etiquetas distintas.</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator. Say whose they are (--annotator NAME)</source>
        <translation>%1: sus anotaciones no nombran a nadie. Indica de quién son (--annotator NAME)</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator, and a file of this name was imported before with other labels. If the new labels correct the earlier ones, give the same annotator&apos;s name (--annotator %2). If they are someone else&apos;s, give another name</source>
        <translation>%1: sus anotaciones no nombran a nadie, y ya se importó un archivo con este nombre y otras anotaciones. Si estas corrigen las anteriores, indica el nombre que tienen aquellas (--annotator %2). Si son de otra persona, indica otro nombre</translation>
    </message>
    <message>
        <source>Its labels name no annotator, and their tasks already have other unnamed labels. They count as another annotator&apos;s, called “%1”.</source>
        <translation>Sus anotaciones no nombran a nadie y son de tareas que ya tienen anotaciones así. Cuentan como las de otro anotador, llamado «%1».</translation>
    </message>
    <message>
        <source>Its labels repeat those of “%1”, and count as theirs. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>Sus anotaciones repiten las de «%1» y cuentan como suyas. Si son de otra persona, indica su nombre (--annotator).</translation>
    </message>
    <message>
        <source>These are spellings of one name, and count as one: %1</source>
        <translation>Estas son formas de escribir un mismo nombre y cuentan como uno solo: %1</translation>
    </message>
    <message>
        <source>it holds a conversation in which no message from the user matches the query&apos;s column</source>
        <translation>contiene una conversación en la que el usuario nunca dice lo que figura en la columna de la consulta</translation>
    </message>
    <message>
        <source>it holds a whole dialogue. To read the assistant&apos;s messages as the response, choose the format “chat” (--format chat)</source>
        <translation>contiene un diálogo completo. Para leer los mensajes del asistente como respuesta, elige el formato «chat» (--format chat)</translation>
    </message>
    <message>
        <source>only some of this query&apos;s intents have a weight. Give each of them one, or none</source>
        <translation>solo algunas intenciones de esta consulta tienen peso. Dáselo a todas o a ninguna</translation>
    </message>
    <message>
        <source>only some of this query&apos;s weights are percentages. Write all of them in the same way</source>
        <translation>solo algunos pesos de esta consulta son porcentajes. Escríbelos todos de la misma forma</translation>
    </message>
    <message>
        <source>The column “%1” doesn&apos;t say which system wrote its responses, so they count as “unknown”. To compare systems, add a column of their names for each response, such as model_a and model_b.</source>
        <translation>La columna «%1» no dice qué sistema escribió sus respuestas, así que cuentan como «unknown». Para comparar sistemas, añade una columna con sus nombres por cada respuesta, como model_a y model_b.</translation>
    </message>
    <message>
        <source>Annotator&apos;s note</source>
        <translation>Nota del anotador</translation>
    </message>
    <message>
        <source>the codes for the winner can be read in more than one way.</source>
        <translation>los códigos de la ganadora se pueden leer de más de una forma.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>Say what each code means with --winner-codes %1. The meanings are first, second, tie, both-bad and blank, as in --winner-codes 0=first,1=second</source>
        <translation>Indica qué significa cada código con --winner-codes %1. Los significados son first, second, tie, both-bad y blank; por ejemplo, --winner-codes 0=first,1=second</translation>
    </message>
    <message>
        <source>the first response</source>
        <translation>la primera respuesta</translation>
    </message>
    <message>
        <source>the second response</source>
        <translation>la segunda respuesta</translation>
    </message>
    <message>
        <source>the third response</source>
        <translation>la tercera respuesta</translation>
    </message>
    <message>
        <source>the fourth response</source>
        <translation>la cuarta respuesta</translation>
    </message>
    <message>
        <source>the fifth response</source>
        <translation>la quinta respuesta</translation>
    </message>
    <message>
        <source>the sixth response</source>
        <translation>la sexta respuesta</translation>
    </message>
    <message>
        <source>the seventh response</source>
        <translation>la séptima respuesta</translation>
    </message>
    <message>
        <source>the eighth response</source>
        <translation>la octava respuesta</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>un empate</translation>
    </message>
    <message>
        <source>both bad</source>
        <translation>ambas malas</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>sin anotación</translation>
    </message>
    <message>
        <source>A winner code means one of %1, not “%2”.</source>
        <translation>Un código de ganadora significa uno de estos valores: %1; no «%2».</translation>
    </message>
    <message>
        <source>--winner-codes takes CODE=MEANING, as in 0=first,1=second, not “%1”.</source>
        <translation>--winner-codes admite CÓDIGO=SIGNIFICADO, como 0=first,1=second, no «%1».</translation>
    </message>
    <message>
        <source>The winner code “%1” is given two meanings.</source>
        <translation>Se dieron dos significados al código de ganadora «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). Line %1 is: %2</source>
        <translation>
            <numerusform>%Ln fila. La línea %1 es: %2</numerusform>
            <numerusform>%Ln filas. La línea %1 es: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>a system&apos;s name or a response&apos;s text as that response (%1)</source>
        <translation>el nombre de un sistema o el texto de una respuesta como esa respuesta (%1)</translation>
    </message>
    <message>
        <source>“%1” as %2 (%3)</source>
        <translation>«%1» como %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” as %2, %3 (%4)</source>
        <translation>«%1» como %2, %3 (%4)</translation>
    </message>
    <message>
        <source>Read the winner %1.</source>
        <translation>La ganadora se leyó así: %1.</translation>
    </message>
    <message>
        <source>“%1” is set to mean %2, but the row has only %3</source>
        <translation>se indicó que «%1» significa %2, pero la fila solo tiene %3</translation>
    </message>
    <message>
        <source>one of: %1. If it is a code of your own, say what it means, as in --winner-codes &quot;%2=tie&quot;</source>
        <translation>uno de estos: %1. Si es un código propio, indica qué significa; por ejemplo, --winner-codes &quot;%2=tie&quot;</translation>
    </message>
    <message>
        <source>The column “%1” was kept in meta. If it says which response won, choose it as a winner (--map winner=COLUMN).</source>
        <translation>La columna «%1» se guardó en meta. Si dice qué respuesta ganó, elígela como ganadora (--map winner=COLUMN).</translation>
    </message>
    <message>
        <source>the comma in “%1” could mark thousands or decimals. Write the number without a comma</source>
        <translation>la coma de «%1» podría separar miles o decimales. Escribe el número sin coma</translation>
    </message>
    <message>
        <source>The filter leaves out “%1”, but the study has nothing of that name.</source>
        <translation>El filtro deja fuera «%1», pero el estudio no tiene nada con ese nombre.</translation>
    </message>
    <message>
        <source>The nearest is “%1”.</source>
        <translation>Lo más parecido es «%1».</translation>
    </message>
    <message>
        <source>It is the study itself, or another file that is open here.</source>
        <translation>Es el propio estudio u otro archivo que está abierto aquí.</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>Seudónimos</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Abrir como responsable</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>¿Diriges este estudio? Su configuración y sus resultados nombran los sistemas, así que los anotadores no los ven.</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>terminar aquí</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Pulsa Intro otra vez para enviar solo «%1».</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Para indicar cómo terminó, pulsa Esc y luego %1.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Pulsa Intro para escribir aquí</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>Desplazar la tarjeta o, con Mayús, la consulta y la intención</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Si omites, esta tarea queda para otra persona.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Si omites ahora, todas las tareas de esta consulta quedan para otra persona.</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Sí, enviar</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>No te queda nada más. ¡Gracias!</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Omitiste %Ln tarea, que otra persona aún puede anotar.</numerusform>
            <numerusform>Omitiste %Ln tareas, que otra persona aún puede anotar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise the limit if the model reasons</source>
        <translation>Aumentar el límite si el modelo razona</translation>
    </message>
    <message>
        <source>Stream answers as they are written</source>
        <translation>Recibir las respuestas mientras se escriben</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Otro servidor</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Take Back the Acceptance</source>
        <translation>Retirar la aceptación</translation>
    </message>
    <message>
        <source>A flag is a reason to look at someone&apos;s work, not proof of a problem. No training set is written until you have excluded or accepted each flagged annotator. Excluding leaves their labels out of analyses and training sets. It deletes nothing, and both choices can be undone.</source>
        <translation>Una alerta es un motivo para revisar el trabajo de alguien, no una prueba. No se escribe ningún conjunto de entrenamiento hasta que hayas excluido o aceptado a cada anotador con alertas. Excluir deja sus anotaciones fuera de los análisis y los conjuntos de entrenamiento. No elimina nada, y ambas decisiones se pueden deshacer.</translation>
    </message>
    <message>
        <source>Take text that no model wrote</source>
        <translation>Incluir texto que no escribió ningún modelo</translation>
    </message>
    <message>
        <source>Nothing was imported, because the codes for the winner can be read in more than one way.</source>
        <translation>No se importó nada, porque los códigos de la ganadora se pueden leer de más de una forma.</translation>
    </message>
    <message>
        <source>Say What They Mean…</source>
        <translation>Indicar qué significan…</translation>
    </message>
    <message>
        <source>The codes for the winner can be read in more than one way. What does each mean?</source>
        <translation>Los códigos de la ganadora se pueden leer de más de una forma. ¿Qué significa cada uno?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>Las páginas del responsable y las exportaciones muestran qué sistema escribió cada respuesta y qué han anotado los demás. Cuando lo hayas visto, tus etiquetas dejarán de ser ciegas. Sigue solo si diriges este estudio.</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Solo tareas</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Responsable…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Mostrar solo las tareas, como las ve un anotador</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Abrir Explorar, Analizar, Estudio y Equipo</translation>
    </message>
    <message>
        <source>Applied %1 to %2.</source>
        <translation>Se aplicó %1 a %2.</translation>
    </message>
    <message>
        <source>Print the study&apos;s protocol, guidelines, taxonomy and questions as JSON, or set them from a file.</source>
        <translation>Muestra el protocolo, las pautas, la taxonomía y las preguntas del estudio en JSON, o los define a partir de un archivo.</translation>
    </message>
    <message>
        <source>Apply the settings in this file, making the study if need be.</source>
        <translation>Aplica las claves que tiene este archivo, y crea el estudio si hace falta.</translation>
    </message>
    <message>
        <source>Share of each answer, by system</source>
        <translation>Proporción de cada respuesta, por sistema</translation>
    </message>
    <message>
        <source>Share of each answer, 95% interval</source>
        <translation>Proporción de cada respuesta, intervalo del 95 %</translation>
    </message>
    <message>
        <source>Every candidate weighs the same, however many annotators answered.</source>
        <translation>Todas las candidatas pesan lo mismo, sin importar cuántos anotadores respondieron.</translation>
    </message>
    <message>
        <source>Every query weighs the same, however many annotators answered.</source>
        <translation>Todas las consultas pesan lo mismo, sin importar cuántos anotadores respondieron.</translation>
    </message>
    <message>
        <source>This needs answers to the question.</source>
        <translation>Se necesitan respuestas a la pregunta.</translation>
    </message>
    <message>
        <source>The scale runs from “%1” to “%2”.</source>
        <translation>La escala va de «%1» a «%2».</translation>
    </message>
    <message>
        <source>The study has no question with the id “%1”.</source>
        <translation>El estudio no tiene ninguna pregunta con el id «%1».</translation>
    </message>
    <message>
        <source>it is not defined for sets</source>
        <translation>no está definido para conjuntos</translation>
    </message>
    <message>
        <source>no counted annotator has answered it</source>
        <translation>ningún anotador que cuente la ha respondido</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Pregunta: %1</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Esta pregunta necesita una respuesta</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play: annotators rank the candidates as they stand, blind to the systems and in shuffled order.</source>
        <translation>El protocolo del estudio no incluye juego de rol: los anotadores ordenan las candidatas tal como están, sin conocer los sistemas y con una presentación aleatoria.</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play and no ranking: annotators see only the query.</source>
        <translation>El protocolo del estudio no incluye juego de rol ni ranking: los anotadores solo ven la consulta.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first ranked a query&apos;s candidates as they stood.</source>
        <translation>En la anotación de preferencias de doble turno, los anotadores primero ordenaron las candidatas de una consulta tal como estaban.</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first read a query and its candidates.</source>
        <translation>En la anotación de preferencias de doble turno, los anotadores primero leyeron una consulta y sus candidatas.</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, and judged how each conversation ended, blind to the systems and in shuffled order.</source>
        <translation>Después hicieron de un usuario con una intención dada, contestaron a cada pregunta aclaratoria y juzgaron cómo terminó cada conversación, sin conocer los sistemas y con una presentación aleatoria.</translation>
    </message>
    <message>
        <source>For the study&apos;s own questions it is ordinal for scales and ordered options, nominal for other options, and uses the MASI distance where several can be chosen.</source>
        <translation>Para las preguntas propias del estudio, es ordinal en las escalas y las opciones ordenadas, nominal en las demás opciones, y usa la distancia MASI cuando se pueden elegir varias.</translation>
    </message>
    <message>
        <source>the options have no order</source>
        <translation>las opciones no tienen orden</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>La consulta</translation>
    </message>
    <message>
        <source>Each candidate</source>
        <translation>Cada candidata</translation>
    </message>
    <message>
        <source>The whole task</source>
        <translation>Toda la tarea</translation>
    </message>
    <message>
        <source>One option</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>Several options</source>
        <translation>Varias opciones</translation>
    </message>
    <message>
        <source>A point on a scale</source>
        <translation>Un punto de una escala</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>A response for others to play</source>
        <translation>Una respuesta para que otros la jueguen</translation>
    </message>
    <message>
        <source>A question&apos;s id is made of up to 64 letters, digits, hyphens and underscores.</source>
        <translation>El id de una pregunta consta de hasta 64 letras, dígitos, guiones y guiones bajos.</translation>
    </message>
    <message>
        <source>A question needs a text.</source>
        <translation>Una pregunta necesita un texto.</translation>
    </message>
    <message>
        <source>Only a question about each candidate can be limited to those that ask.</source>
        <translation>Solo una pregunta sobre cada candidata puede limitarse a las que piden una aclaración.</translation>
    </message>
    <message>
        <source>The option “%1” is empty, or is listed twice.</source>
        <translation>La opción «%1» está vacía o aparece dos veces.</translation>
    </message>
    <message>
        <source>A question can have up to %1 options.</source>
        <translation>Una pregunta puede tener hasta %1 opciones.</translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation>Una pregunta de selección necesita al menos dos opciones.</translation>
    </message>
    <message>
        <source>A scale runs upwards, and has from 2 to %1 points.</source>
        <translation>Una escala es ascendente y tiene de 2 a %1 puntos.</translation>
    </message>
    <message>
        <source>the study has no question with this id. Add it first, with “secondturn setup” or under Study ▸ Questions</source>
        <translation>el estudio no tiene ninguna pregunta con este id. Añádela primero, con «secondturn setup» o en Estudio ▸ Preguntas</translation>
    </message>
    <message>
        <source>this question is not about a candidate, so its answer belongs on the judgment</source>
        <translation>esta pregunta no trata de una candidata, así que su respuesta va en el juicio</translation>
    </message>
    <message>
        <source>this question is about a candidate, so its answer belongs on a play</source>
        <translation>esta pregunta trata de una candidata, así que su respuesta va en un diálogo jugado</translation>
    </message>
    <message>
        <source>A study can have up to %1 questions.</source>
        <translation>Un estudio puede tener hasta %1 preguntas.</translation>
    </message>
    <message>
        <source>Added to the study&apos;s questions: %1</source>
        <translation>Añadido a las preguntas del estudio: %1</translation>
    </message>
    <message>
        <source>there is no such key. The nearest is “%1”, and the keys are: %2</source>
        <translation>esa clave no existe. La más parecida es «%1», y las claves son: %2</translation>
    </message>
    <message>
        <source>only the types choice and choices have options</source>
        <translation>solo los tipos choice y choices tienen opciones</translation>
    </message>
    <message>
        <source>A study of an older version is read from a temporary copy, which couldn&apos;t be made: %1</source>
        <translation>Un estudio de una versión anterior se lee desde una copia temporal, que no se pudo crear: %1</translation>
    </message>
    <message>
        <source>The study was not upgraded, since its table “%1” would have lost rows. It was left as it is.</source>
        <translation>El estudio no se actualizó porque su tabla «%1» habría perdido filas. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>The study was not upgraded, since some of its rows would have referred to missing ones. It was left as it is.</source>
        <translation>El estudio no se actualizó porque algunas de sus filas habrían hecho referencia a otras que faltan. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>one letter</source>
        <translation>una letra</translation>
    </message>
    <message>
        <source>it has more than %L1 entries</source>
        <translation>tiene más de %L1 entradas</translation>
    </message>
    <message>
        <source>there is no tag with the id “%1”</source>
        <translation>no hay ninguna etiqueta con el id «%1»</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8</source>
        <translation>no está guardado como UTF-8</translation>
    </message>
    <message>
        <source>%1, key %2: %3</source>
        <translation>%1, clave %2: %3</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Seis atributos de una buena pregunta aclaratoria (según ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Escribir una pregunta aclaratoria mejor</translation>
    </message>
    <message>
        <source>The question “%1” has answers, so its type and what it is about can&apos;t change. Retire it, and add another.</source>
        <translation>La pregunta «%1» tiene respuestas, así que no se puede cambiar su tipo ni de qué trata. Retírala y añade otra.</translation>
    </message>
    <message>
        <source>Someone has answered the question “%1” with “%2”, so that answer must stay possible. Retire the question, and add another.</source>
        <translation>Alguien respondió a la pregunta «%1» con «%2», así que esa respuesta debe seguir siendo posible. Retira la pregunta y añade otra.</translation>
    </message>
    <message>
        <source>A pack holds the question “%1”, and may come back with answers that would not fit this change. Retire the question, and add another.</source>
        <translation>Un paquete contiene la pregunta «%1» y puede volver con respuestas que no encajarían con este cambio. Retira la pregunta y añade otra.</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Escríbela como lo haría el asistente. Otros anotadores la jugarán.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Ir a las preguntas</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Lee la consulta y luego pulsa Intro.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>¿Qué respuesta parece más útil?</translation>
    </message>
    <message>
        <source>Ask how ambiguous the query is, and why</source>
        <translation>Preguntar qué tan ambigua es la consulta y por qué</translation>
    </message>
    <message>
        <source>With the other three steps off, the study is for tagging alone.</source>
        <translation>Con los otros tres pasos desactivados, el estudio sirve solo para etiquetar.</translation>
    </message>
    <message>
        <source>Have annotators play the user</source>
        <translation>Pedir a los anotadores que hagan de usuario</translation>
    </message>
    <message>
        <source>If this is off, the responses are ranked once as they are, and no intent is shown.</source>
        <translation>Sin este paso, las respuestas se ordenan una sola vez tal como están, y no se muestra ninguna intención.</translation>
    </message>
    <message>
        <source>Ask for a final ranking</source>
        <translation>Pedir un ranking final</translation>
    </message>
    <message>
        <source>Preference pairs are made from it.</source>
        <translation>A partir de él se crean los pares de preferencia.</translation>
    </message>
    <message>
        <source>The options are in order</source>
        <translation>Las opciones están ordenadas</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Punto mínimo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto máximo</translation>
    </message>
    <message>
        <source>Only candidates that ask</source>
        <translation>Solo candidatas que preguntan</translation>
    </message>
    <message>
        <source>An answer is required</source>
        <translation>Respuesta obligatoria</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Una por línea</translation>
    </message>
    <message>
        <source>Agreement then counts neighbouring options as a near miss.</source>
        <translation>El acuerdo cuenta entonces las opciones vecinas como una discrepancia leve.</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>Trata de</translation>
    </message>
    <message>
        <source>Answered with</source>
        <translation>Se responde con</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Añadir una pregunta</translation>
    </message>
    <message>
        <source>Filters, charts and exports refer to the question by its id, which can&apos;t be changed later.</source>
        <translation>Los filtros, los gráficos y las exportaciones la identifican por su id, que no se puede cambiar después.</translation>
    </message>
    <message>
        <source>Another question has this id.</source>
        <translation>Otra pregunta ya tiene este id.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Ask annotators anything else about the query, each candidate or the whole task. Untick a question to retire it; its answers are kept.</source>
        <translation>Pregunta a los anotadores cualquier otra cosa sobre la consulta, cada candidata o toda la tarea. Desmarca una pregunta para retirarla; sus respuestas se conservan.</translation>
    </message>
    <message>
        <source>Add a Question…</source>
        <translation>Añadir una pregunta…</translation>
    </message>
    <message>
        <source>Load a Set-up…</source>
        <translation>Cargar una configuración…</translation>
    </message>
    <message>
        <source>Save the Set-up…</source>
        <translation>Guardar la configuración…</translation>
    </message>
    <message>
        <source>Load a Set-up</source>
        <translation>Cargar una configuración</translation>
    </message>
    <message>
        <source>Set-ups (*.json);;All files (*)</source>
        <translation>Configuraciones (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the Set-up</source>
        <translation>Guardar la configuración</translation>
    </message>
    <message>
        <source>No task needs a decision. A task is listed here when two annotators give it opposite orders, outcomes or answers.</source>
        <translation>No hay nada pendiente de decisión. Una tarea aparece aquí cuando dos anotadores le dan órdenes, resultados o respuestas opuestos.</translation>
    </message>
    <message>
        <source>These are no longer asked, but their labels are kept: %1. To bring one back, list it in the file.</source>
        <translation>Esto ya no se pregunta, y conserva sus etiquetas: %1. Para recuperar un elemento, inclúyalo en el archivo.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Indica --%1 o --%2, solo uno de los dos.</translation>
    </message>
    <message>
        <source>Give --%1 only once.</source>
        <translation>Indica --%1 solo una vez.</translation>
    </message>
    <message>
        <source>%1. %2, %3 %4: %5</source>
        <translation>%1. %2, %3 %4: %5</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (deshecho)</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>Aún no se ha importado nada.</translation>
    </message>
    <message>
        <source>Nothing was changed. To undo it all the same, add --force.</source>
        <translation>No se cambió nada. Para deshacerlo de todos modos, añade --force.</translation>
    </message>
    <message>
        <source>An empty filter would withdraw every query. Say which queries to withdraw.</source>
        <translation>Un filtro vacío retiraría todas las consultas. Indica cuáles.</translation>
    </message>
    <message>
        <source>Withdrew %1. No label is deleted, and --restore takes this back.</source>
        <translation>Se retiró lo siguiente: %1. No se elimina ninguna anotación, y --restore lo revierte.</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Se restauró lo siguiente: %1.</translation>
    </message>
    <message>
        <source>--%1 takes OLD=NEW, not “%2”.</source>
        <translation>--%1 espera OLD=NEW, no «%2».</translation>
    </message>
    <message>
        <source>List the imports, edits and model jobs, which can be undone.</source>
        <translation>Lista las importaciones, ediciones y trabajos de modelos, que se pueden deshacer.</translation>
    </message>
    <message>
        <source>Take back the latest import, edit or model job.</source>
        <translation>Deshace la última importación, edición o trabajo de modelo.</translation>
    </message>
    <message>
        <source>Take back an earlier one instead, by its number in “secondturn imports”.</source>
        <translation>Deshace en su lugar la entrada con este número en «secondturn imports».</translation>
    </message>
    <message>
        <source>Go ahead even if its data has since been labelled or added to. Those labels are set aside.</source>
        <translation>Continúa aunque desde entonces se haya anotado o ampliado. Esas anotaciones se apartan.</translation>
    </message>
    <message>
        <source>Take queries or a system out of the study, and keep their labels.</source>
        <translation>Retira consultas o un sistema del estudio y conserva sus anotaciones.</translation>
    </message>
    <message>
        <source>The queries that match.</source>
        <translation>Las consultas que coinciden.</translation>
    </message>
    <message>
        <source>All candidates of this system.</source>
        <translation>Todas las candidatas de este sistema.</translation>
    </message>
    <message>
        <source>Restore them instead of withdrawing them.</source>
        <translation>Restaura lo retirado.</translation>
    </message>
    <message>
        <source>Rename a system or an annotator, or join two.</source>
        <translation>Cambia el nombre de un sistema o de un anotador, o une dos.</translation>
    </message>
    <message>
        <source>If the new name is that of another system, the two are joined.</source>
        <translation>Si el nuevo nombre es el de otro sistema, los dos se unen.</translation>
    </message>
    <message>
        <source>If the new name is that of another annotator, the two are joined.</source>
        <translation>Si el nuevo nombre es el de otro anotador, los dos se unen.</translation>
    </message>
    <message>
        <source>Write a copy without a trace of an annotator, or of what is withdrawn.</source>
        <translation>Escribe una copia sin rastro de un anotador o de lo retirado.</translation>
    </message>
    <message>
        <source>Erase this annotator&apos;s name, labels, drafts and assignments.</source>
        <translation>Su nombre, anotaciones, borradores y asignaciones.</translation>
    </message>
    <message>
        <source>Erase everything that is withdrawn or undone, with its labels.</source>
        <translation>Todo lo retirado o deshecho, con sus anotaciones.</translation>
    </message>
    <message>
        <source>Give --update or --add, not both.</source>
        <translation>Indica --update o --add, no ambos.</translation>
    </message>
    <message>
        <source>--keep-labels goes with --update.</source>
        <translation>--keep-labels se usa con --update.</translation>
    </message>
    <message>
        <source>The import would stop at the first of these records.</source>
        <translation>La importación se detendría en el primero de estos registros.</translation>
    </message>
    <message>
        <source>Nothing was imported. With --update, add --keep-labels if the meaning is the same. To list every difference, add --dry-run.</source>
        <translation>No se importó nada. Con --update, añade --keep-labels si el significado es el mismo. Para listar todas las diferencias, añade --dry-run.</translation>
    </message>
    <message>
        <source>Say what would be added, corrected and refused, and change nothing.</source>
        <translation>Indica qué se añadiría, corregiría y rechazaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Correct the study&apos;s texts where the file words them differently. Labels on the old text are set aside.</source>
        <translation>Corrige los textos que el estudio tiene con otras palabras. Las anotaciones sobre el texto anterior se apartan.</translation>
    </message>
    <message>
        <source>With --update: the meaning is the same, so those labels still count.</source>
        <translation>Con --update: el significado es el mismo, así que esas anotaciones siguen contando.</translation>
    </message>
    <message>
        <source>Add texts that differ from the study&apos;s as further intents and candidates.</source>
        <translation>Toma esos textos como intenciones y candidatas adicionales.</translation>
    </message>
    <message>
        <source>%1 failed the check, and was left as it is. The window can restore a backup, and “secondturn rescue” saves what can still be read.</source>
        <translation>%1 no superó la comprobación y se dejó como estaba. Desde la ventana se puede restaurar una copia de seguridad, y «secondturn rescue» salva lo que aún se puede leer.</translation>
    </message>
    <message>
        <source>Save every label that can still be read from a damaged study.</source>
        <translation>Salva todas las anotaciones que aún se pueden leer de un estudio dañado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) withdrawn</source>
        <translation>
            <numerusform>%Ln candidata retirada</numerusform>
            <numerusform>%Ln candidatas retiradas</numerusform>
        </translation>
    </message>
    <message>
        <source>labels on earlier text are set aside</source>
        <translation>las anotaciones sobre el texto anterior están apartadas</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Herramienta:</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Model job</source>
        <translation>Trabajo de modelo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln corrected text(s)</source>
        <translation>
            <numerusform>%Ln texto corregido</numerusform>
            <numerusform>%Ln textos corregidos</numerusform>
        </translation>
    </message>
    <message>
        <source>gold labels or other details</source>
        <translation>anotaciones de referencia u otros detalles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln first look(s)</source>
        <translation>
            <numerusform>%Ln primer vistazo</numerusform>
            <numerusform>%Ln primeros vistazos</numerusform>
        </translation>
    </message>
    <message>
        <source>on the query “%1” the study has “%2”, but here it is “%3”.</source>
        <translation>en la consulta «%1» el estudio tiene «%2», pero aquí es «%3».</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, give this query another id or dataset</source>
        <translation>Para corregir el estudio, importa con --update. Para conservar ambas, da a esta consulta otro id u otro dataset</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, import with --add</source>
        <translation>Para corregir el estudio, importa con --update. Para conservar ambos textos, importa con --add</translation>
    </message>
    <message>
        <source>the study gives this query the opposite gold label. To correct it, import with --update</source>
        <translation>el estudio da a esta consulta la anotación de referencia opuesta. Para corregirla, importa con --update</translation>
    </message>
    <message>
        <source>the intent “%1” is already in the study with another weight</source>
        <translation>la intención «%1» ya está en el estudio con otro peso</translation>
    </message>
    <message>
        <source>To correct it, import with --update</source>
        <translation>Para corregirlo, importa con --update</translation>
    </message>
    <message numerus="yes">
        <source>%1 made %Ln judgment(s) on text that has been corrected or undone since. They are kept, but don&apos;t count.</source>
        <translation>
            <numerusform>%1 hizo %Ln juicio sobre texto que después se corrigió o se deshizo. Se conserva, pero no cuenta.</numerusform>
            <numerusform>%1 hizo %Ln juicios sobre texto que después se corrigió o se deshizo. Se conservan, pero no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Esta tarea se ha retirado del estudio.</translation>
    </message>
    <message>
        <source>History entry %1 corrected the same text of the query “%2” again. Undo that entry first.</source>
        <translation>El número %1 del historial volvió a corregir el mismo texto de la consulta «%2». Deshazlo primero.</translation>
    </message>
    <message>
        <source>A query, an intent and a candidate each need some text.</source>
        <translation>Cada consulta, intención y candidata necesita un texto.</translation>
    </message>
    <message>
        <source>This query has changed since it was shown. Look at it again.</source>
        <translation>Esta consulta ha cambiado desde que se mostró. Vuelve a revisarla.</translation>
    </message>
    <message>
        <source>Wrote %1. Erased queries: %L2. Candidates: %L3. Judgments, with their revisions: %L4. First looks: %L5.</source>
        <translation>Se escribió %1. Consultas borradas: %L2. Candidatas: %L3. Juicios, con sus revisiones: %L4. Primeros vistazos: %L5.</translation>
    </message>
    <message numerus="yes">
        <source>Others have labelled %Ln intent(s) or response(s) that this annotator wrote. These stay, without the name.</source>
        <translation>
            <numerusform>Otros han anotado %Ln intención o respuesta que escribió este anotador. Se conserva, sin el nombre.</numerusform>
            <numerusform>Otros han anotado %Ln intenciones o respuestas que escribió este anotador. Se conservan, sin el nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The name also occurs in %Ln text(s) of the data or of others&apos; dialogues, which were left as they are. Search for it in Browse.</source>
        <translation>
            <numerusform>El nombre también aparece en %Ln texto de los datos o de diálogos de otros, que se dejó como estaba. Búscalo en Explorar.</numerusform>
            <numerusform>El nombre también aparece en %Ln textos de los datos o de diálogos de otros, que se dejaron como estaban. Búscalo en Explorar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study itself, its backups, packs and exports are unchanged. Delete those that you must not keep.</source>
        <translation>El propio estudio, sus copias de seguridad, paquetes y exportaciones no han cambiado. Elimina los que no debas conservar.</translation>
    </message>
    <message>
        <source>Nothing is withdrawn or undone, so no file was made.</source>
        <translation>No hay nada retirado ni deshecho, así que no se creó ningún archivo.</translation>
    </message>
    <message>
        <source>The job was undone while it ran.</source>
        <translation>El trabajo se deshizo mientras se ejecutaba.</translation>
    </message>
    <message>
        <source>“%1” and “%2” can&apos;t be joined, since they are different kinds of annotator (person, model or simulated).</source>
        <translation>No se pueden unir «%1» y «%2», porque no son del mismo tipo (persona, modelo o simulado).</translation>
    </message>
    <message>
        <source>One of “%1” and “%2” is excluded. Exclude or include both before you join them.</source>
        <translation>Solo uno de los dos, «%1» o «%2», está excluido. Excluye o incluye a ambos antes de unirlos.</translation>
    </message>
    <message>
        <source>Joined “%1” to “%2”.</source>
        <translation>Se unió «%1» a «%2».</translation>
    </message>
    <message>
        <source>Renamed “%1” to “%2”.</source>
        <translation>Se cambió el nombre de «%1» a «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Both had judged %Ln task(s). Both labels are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>Ambos habían juzgado %Ln tarea. Se conservan ambas anotaciones y cuenta la más reciente hasta que lo resuelvas en Equipo, Conflictos.</numerusform>
            <numerusform>Ambos habían juzgado %Ln tareas. En cada una se conservan ambas anotaciones y cuenta la más reciente hasta que lo resuelvas en Equipo, Conflictos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no system called “%1”.</source>
        <translation>Este estudio no tiene ningún sistema llamado «%1».</translation>
    </message>
    <message>
        <source>A system needs a name.</source>
        <translation>Un sistema necesita un nombre.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the responses that annotators write.</source>
        <translation>El nombre «%1» está reservado para las respuestas que escriben los anotadores.</translation>
    </message>
    <message>
        <source>There is no import or model job to undo.</source>
        <translation>No hay ninguna importación ni trabajo de modelo que deshacer.</translation>
    </message>
    <message>
        <source>The history has no entry %1. “secondturn imports” lists the entries.</source>
        <translation>El historial no tiene el número %1. «secondturn imports» muestra el historial.</translation>
    </message>
    <message>
        <source>History entry %1 has been undone already.</source>
        <translation>El número %1 ya se deshizo.</translation>
    </message>
    <message>
        <source>Labels that have since been made on its data are set aside: %1. They stay in the study&apos;s file, but don&apos;t count.</source>
        <translation>Se apartan las anotaciones hechas desde entonces sobre ese contenido: %1. Siguen en el archivo del estudio, pero no cuentan.</translation>
    </message>
    <message numerus="yes">
        <source>Later imports and jobs added %Ln intent(s), candidate(s) or follow-up(s) to its data, and these are undone too.</source>
        <translation>
            <numerusform>Importaciones y trabajos posteriores le añadieron %Ln intención, candidata o continuación, que también se quita.</numerusform>
            <numerusform>Importaciones y trabajos posteriores le añadieron %Ln intenciones, candidatas o continuaciones, que también se quitan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undid history entry %1 (%2), which brought in %3.</source>
        <translation>Se deshizo el número %1, %2, que aportó %3.</translation>
    </message>
    <message>
        <source>Undoing history entry %1 (%2) also affects later work.</source>
        <translation>Deshacer el número %1, %2, afecta a más que esa entrada.</translation>
    </message>
    <message>
        <source>No query matches the filter, so nothing was withdrawn.</source>
        <translation>Ninguna consulta coincide con el filtro, así que no se retiró nada.</translation>
    </message>
    <message>
        <source>No withdrawn query matches the filter, so nothing was restored.</source>
        <translation>Ninguna consulta retirada coincide con el filtro, así que no se restauró nada.</translation>
    </message>
    <message>
        <source>a task has at most %1 candidates</source>
        <translation>una tarea tiene como máximo %1 candidatas</translation>
    </message>
    <message>
        <source>A dry run needs a temporary folder, and none could be made.</source>
        <translation>Una ejecución de prueba necesita una carpeta temporal, y no se pudo crear ninguna.</translation>
    </message>
    <message>
        <source>Nothing is new.</source>
        <translation>No hay nada nuevo.</translation>
    </message>
    <message>
        <source>It would add %1, %2, %3, %4 and %5.</source>
        <translation>Se añadirían %1, %2, %3, %4 y %5.</translation>
    </message>
    <message numerus="yes">
        <source>It would correct %Ln text(s).</source>
        <translation>
            <numerusform>Se corregiría %Ln texto.</numerusform>
            <numerusform>Se corregirían %Ln textos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Corrected %Ln text(s).</source>
        <translation>
            <numerusform>Se corrigió %Ln texto.</numerusform>
            <numerusform>Se corrigieron %Ln textos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would set aside %1 on the old text, and reopen those tasks.</source>
        <translation>La importación apartaría %1 sobre el texto anterior y reabriría esas tareas.</translation>
    </message>
    <message>
        <source>Set aside %1 on the old text, and reopened those tasks.</source>
        <translation>La importación apartó %1 sobre el texto anterior y reabrió esas tareas.</translation>
    </message>
    <message numerus="yes">
        <source>It would refuse %Ln record(s).</source>
        <translation>
            <numerusform>Se rechazaría %Ln registro.</numerusform>
            <numerusform>Se rechazarían %Ln registros.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: “%2” → “%3”</source>
        <translation>%1: «%2» → «%3»</translation>
    </message>
    <message numerus="yes">
        <source>The gold labels or meta of %Ln earlier query(s) change.</source>
        <translation>
            <numerusform>Cambian las anotaciones de referencia o el campo meta de %Ln consulta anterior.</numerusform>
            <numerusform>Cambian las anotaciones de referencia o el campo meta de %Ln consultas anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import includes the answers to %Ln practice or check task(s).</source>
        <translation>
            <numerusform>Se incluyen las respuestas de %Ln tarea de práctica o de control.</numerusform>
            <numerusform>Se incluyen las respuestas de %Ln tareas de práctica o de control.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some fields differ between the records of a query. The query&apos;s meta keeps the first value, and each record&apos;s candidate, intent or judgment keeps its own. The fields are: %1</source>
        <translation>Estos campos difieren entre los registros de una consulta. Su campo meta tiene el primer valor, y la candidata, la intención o el juicio de cada registro tiene el suyo: %1</translation>
    </message>
    <message>
        <source>This was a dry run, so nothing was changed.</source>
        <translation>Fue una ejecución de prueba, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>these messages must be the assistant&apos;s side of one turn. Put what the user says in the reply of the next turn</source>
        <translation>estos mensajes son la parte del asistente en un turno. Lo que dice el usuario va en el campo reply del siguiente</translation>
    </message>
    <message>
        <source>Wrote %1. Saved judgments, with their revisions: %L2. First looks: %L3.</source>
        <translation>Se escribió %1. Juicios salvados, con sus revisiones: %L2. Primeros vistazos: %L3.</translation>
    </message>
    <message>
        <source>Every row could be read, so nothing is lost.</source>
        <translation>Se pudieron leer todas las filas, así que no se ha perdido nada.</translation>
    </message>
    <message>
        <source>Could not be saved: at least %1. Where a revision is lost, an earlier one counts.</source>
        <translation>No se pudo salvar: al menos %1. Si se perdió una revisión, cuenta una anterior.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln query(s), or of an intent or a candidate in them, is lost. They are withdrawn, and keep their labels.</source>
        <translation>
            <numerusform>Se perdió el texto de %Ln consulta, o de una de sus intenciones o candidatas. Queda retirada y conserva sus anotaciones.</numerusform>
            <numerusform>Se perdió el texto de %Ln consultas, o de alguna de sus intenciones o candidatas. Quedan retiradas y conservan sus anotaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tables could not be read in full: %1. A backup or the packs may hold what is missing.</source>
        <translation>Estas tablas no se pudieron leer por completo: %1. Lo que falta puede estar en una copia de seguridad o en los paquetes.</translation>
    </message>
    <message>
        <source>%1 could not be copied to a temporary folder.</source>
        <translation>No se pudo copiar %1 a una carpeta temporal.</translation>
    </message>
    <message>
        <source>Nothing can be read from %1: it is not a study, or the list of its tables is gone. The window can restore a backup.</source>
        <translation>No se puede leer nada de %1: no es un estudio, o se perdió la lista de sus tablas. Desde la ventana se puede restaurar una copia de seguridad.</translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Escribe lo que devolvería %1</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>dar el resultado de la herramienta</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Grabada con la respuesta</translation>
    </message>
    <message>
        <source>Edit the Query</source>
        <translation>Editar la consulta</translation>
    </message>
    <message>
        <source>The meaning is the same: keep them</source>
        <translation>El significado es el mismo: conservarlas</translation>
    </message>
    <message>
        <source>Set them aside, and reopen their tasks</source>
        <translation>Apartarlas y reabrir sus tareas</translation>
    </message>
    <message>
        <source>Intent %1</source>
        <translation>Intención %1</translation>
    </message>
    <message>
        <source>Gold answers</source>
        <translation>Respuestas de referencia</translation>
    </message>
    <message>
        <source>none; separate several with semicolons</source>
        <translation>ninguna; separa varias con punto y coma</translation>
    </message>
    <message>
        <source>Response of %1</source>
        <translation>Respuesta de %1</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. To correct the others, import a corrected file.</source>
        <translation>Solo se muestran las primeras %1. Para corregir las demás, importa un archivo corregido.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>Anotación de referencia</translation>
    </message>
    <message>
        <source>Labels were made on the old text: %1.</source>
        <translation>Se hicieron anotaciones sobre el texto anterior: %1.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Star All That Match (%L1)</source>
        <translation>Destacar todas las que coinciden (%L1)</translation>
    </message>
    <message>
        <source>Unstar All That Match (%L1)</source>
        <translation>Dejar de destacar todas las que coinciden (%L1)</translation>
    </message>
    <message>
        <source>Withdraw the Selected (%L1)…</source>
        <translation>Retirar las seleccionadas (%L1)…</translation>
    </message>
    <message>
        <source>Withdraw All That Match (%L1)…</source>
        <translation>Retirar todas las que coinciden (%L1)…</translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %Ln query(s)? They will no longer be served, counted or exported. Their labels are kept, and you can restore them under Study ▸ History.</source>
        <translation>
            <numerusform>¿Retirar %Ln consulta? Dejará de ofrecerse, contarse y exportarse. Sus anotaciones se conservan, y puedes restaurarla en Estudio ▸ Historial.</numerusform>
            <numerusform>¿Retirar %Ln consultas? Dejarán de ofrecerse, contarse y exportarse. Sus anotaciones se conservan, y puedes restaurarlas en Estudio ▸ Historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imports, edits and model jobs</source>
        <translation>Importaciones, ediciones y trabajos de modelos</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Deshacer…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Their labels are kept, and count again once they are restored.</source>
        <translation>Sus anotaciones se conservan y vuelven a contar cuando se restauran.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>It brought</source>
        <translation>Aportó</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Undo history entry %1 (%2)? It brought in %3.</source>
        <translation>¿Deshacer el número %1, %2? Aportó %3.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more text(s)</source>
        <translation>
            <numerusform>%Ln texto más</numerusform>
            <numerusform>%Ln textos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold labels, weights, kinds or meta differ.</source>
        <translation>Difieren las anotaciones de referencia, los pesos, los tipos o el campo meta.</translation>
    </message>
    <message>
        <source>The File Differs from the Study</source>
        <translation>El archivo difiere del estudio</translation>
    </message>
    <message>
        <source>The study&apos;s text and the file&apos;s</source>
        <translation>El texto del estudio y el del archivo</translation>
    </message>
    <message>
        <source>Correct the study. The meaning is the same, so keep the labels</source>
        <translation>Corregir el estudio. El significado es el mismo, así que se conservan las anotaciones</translation>
    </message>
    <message>
        <source>Correct the study. Set the labels aside, and reopen their tasks</source>
        <translation>Corregir el estudio. Apartar las anotaciones y reabrir sus tareas</translation>
    </message>
    <message>
        <source>Add them as further intents and candidates</source>
        <translation>Añadirlos como intenciones y candidatas adicionales</translation>
    </message>
    <message>
        <source>The study&apos;s text (−) and the file&apos;s (+)</source>
        <translation>El texto del estudio (−) y el del archivo (+)</translation>
    </message>
    <message>
        <source>The study has no labels on the old text, but packs that you have sent out may have some.</source>
        <translation>El estudio no tiene anotaciones sobre el texto anterior. Los paquetes repartidos podrían tenerlas.</translation>
    </message>
    <message>
        <source>Nothing was imported, because a text in the file differs from the one in the study.</source>
        <translation>No se importó nada, porque el archivo redacta algo de forma distinta que el estudio.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Retirado: %1</translation>
    </message>
    <message>
        <source>--cert and --key go together.</source>
        <translation>--cert y --key se usan juntos.</translation>
    </message>
    <message>
        <source>The study has no endpoint at %1.</source>
        <translation>El estudio no tiene ningún endpoint en %1.</translation>
    </message>
    <message>
        <source>Annotators get no live answers from %1 until you allow it with --approve.</source>
        <translation>Los anotadores no reciben respuestas en vivo de %1 hasta que lo permitas con --approve.</translation>
    </message>
    <message>
        <source>Serving at %1. Make links with “secondturn invite”, and stop with Ctrl+C.</source>
        <translation>El servidor está activo en %1. Crea enlaces con «secondturn invite» y detenlo con Ctrl+C.</translation>
    </message>
    <message>
        <source>The study has no open link.</source>
        <translation>El estudio no tiene ningún enlace abierto.</translation>
    </message>
    <message>
        <source>The open link now accepts no new participants. Those who have already joined can finish.</source>
        <translation>El enlace abierto ya no admite a nadie más. Quienes tienen plaza pueden terminar.</translation>
    </message>
    <message>
        <source>The links of %1 no longer work. Their labels are kept.</source>
        <translation>Los enlaces de %1 ya no funcionan. Sus anotaciones se conservan.</translation>
    </message>
    <message>
        <source>Give either the names of annotators or --open.</source>
        <translation>Indica los nombres de los anotadores o bien --open.</translation>
    </message>
    <message>
        <source>--%1 goes with --open.</source>
        <translation>--%1 se usa con --open.</translation>
    </message>
    <message>
        <source>Set how many labels each task gets. With 0 there is no limit.</source>
        <translation>Fija cuántas anotaciones recibe cada tarea. Con 0 no hay límite.</translation>
    </message>
    <message>
        <source>Serve the study to annotators&apos; browsers.</source>
        <translation>Sirve el estudio a los navegadores de los anotadores.</translation>
    </message>
    <message>
        <source>The IP address to listen on. By default only this computer can connect.</source>
        <translation>La dirección IP en la que escuchar. Por defecto, solo este equipo puede conectarse.</translation>
    </message>
    <message>
        <source>By default %1. With 0 a free one is picked.</source>
        <translation>Por defecto, %1. Con 0 se elige un puerto libre.</translation>
    </message>
    <message>
        <source>Serve HTTPS with this certificate, in PEM.</source>
        <translation>Sirve HTTPS con este certificado, en PEM.</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>La clave privada del certificado.</translation>
    </message>
    <message>
        <source>Allow unencrypted HTTP beyond this computer.</source>
        <translation>Permite HTTP sin cifrar fuera de este equipo.</translation>
    </message>
    <message>
        <source>How long a task stays reserved after the annotator&apos;s page stops responding. By default %1.</source>
        <translation>Cuánto tiempo se reserva una tarea para una página que ha dejado de responder. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Allow live answers from this endpoint of the study, from now on.</source>
        <translation>Permite, a partir de ahora, las respuestas en vivo de este endpoint del estudio.</translation>
    </message>
    <message>
        <source>The most live answers for one annotator. By default %1.</source>
        <translation>El máximo de respuestas en vivo para un anotador. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Make or revoke the links by which people label.</source>
        <translation>Crea o revoca los enlaces con los que se anota.</translation>
    </message>
    <message>
        <source>The address at which annotators reach the server.</source>
        <translation>La dirección con la que los anotadores acceden al servidor.</translation>
    </message>
    <message>
        <source>Revoke these people&apos;s links or, with --open, the open links.</source>
        <translation>Revoca los enlaces de estas personas o, con --open, los abiertos.</translation>
    </message>
    <message>
        <source>Make one link for a crowd, which gives a place to each new participant.</source>
        <translation>Crea un único enlace de crowdsourcing, que da una plaza a cada nuevo participante.</translation>
    </message>
    <message>
        <source>The parameter in which the platform gives a participant&apos;s id. By default PROLIFIC_PID.</source>
        <translation>El parámetro en el que la plataforma da el id de un participante. Por defecto, PROLIFIC_PID.</translation>
    </message>
    <message>
        <source>A text or Markdown file that participants must agree to first.</source>
        <translation>Un archivo de texto o Markdown que los participantes deben aceptar primero.</translation>
    </message>
    <message>
        <source>The share of the practice tasks that a participant must pass. By default 0.5.</source>
        <translation>La proporción de tareas de práctica que debe superar un participante. Por defecto, 0.5.</translation>
    </message>
    <message>
        <source>Where participants go when they have finished.</source>
        <translation>Adónde van los participantes cuando terminan.</translation>
    </message>
    <message>
        <source>Where participants go if they don&apos;t pass the practice.</source>
        <translation>Adónde van quienes no superan la práctica.</translation>
    </message>
    <message>
        <source>Write the details needed to pay a crowd to this CSV file.</source>
        <translation>Escribe en este archivo CSV lo necesario para pagar a los participantes.</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Ya has recibido todas las respuestas en vivo que el estudio permite en una hora.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>El asistente no puede responder ahora. Si sigue así, avisa al responsable del estudio.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>Hechas: %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Hechas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>Omitidas: %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Ahora no hay nada libre</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Otras personas tienen en curso las tareas restantes. Si alguna queda libre, aparecerá aquí.</translation>
    </message>
    <message>
        <source>The id parameter must be a short name such as PROLIFIC_PID, not “%1”.</source>
        <translation>El parámetro del id debe ser un nombre corto como PROLIFIC_PID, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>“%1” is not an address that begins with https:// or http://.</source>
        <translation>«%1» no es una dirección que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give the one that annotators will open, such as https://label.example.org/.</source>
        <translation>«%1» no es la dirección de una página. Indica la que abrirán los anotadores, como https://label.example.org/.</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>Next, send people links under Share, or assign the tasks. Anyone with no assignment gets the tasks that most need labels.</source>
        <translation>Ahora, envía enlaces desde Compartir o asigna las tareas. Quien no tenga asignación recibe lo que más necesita una anotación.</translation>
    </message>
    <message>
        <source>Missing: %L1.</source>
        <translation>Faltan: %L1.</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>tiene más de %L1 caracteres</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>hace falta un motivo</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>no existe esa acción</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>No hay nada en esta dirección.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Hubo demasiadas solicitudes. Espera un momento.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>No se pudo guardar o leer el estudio en este momento. Inténtalo de nuevo y, si sigue así, avisa al responsable del estudio.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Puede que el enlace esté incompleto o se haya revocado. Pide uno nuevo al responsable del estudio.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Un anotador no recibió una respuesta en vivo. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Todas las plazas de este estudio están ocupadas.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>A este enlace le falta tu id de participante. Ábrelo desde la plataforma que te invitó.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Este id ya tiene plaza. Continúa en el navegador en el que empezaste o pide un enlace propio al responsable del estudio.</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Toca las palabras en la consulta. Vuelve a tocarlas para desmarcarlas.</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Grado de ambigüedad; después, cómo terminó una conversación</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Detalles de la tarjeta</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>No hay conexión con el estudio. Lo que escribas se conserva, y la página continuará por sí sola cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Este enlace no funciona</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Acepto y quiero participar</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Volver a la plataforma</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>tiene más de %1 entradas</translation>
    </message>
    <message>
        <source>%1 and %2 can&apos;t be read as a certificate and its key in PEM (%3).</source>
        <translation>%1 y %2 no se pueden leer como un certificado y su clave en PEM (%3).</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for all of its networks.</source>
        <translation>«%1» no es una dirección IP. Usa 127.0.0.1 solo para este equipo, o 0.0.0.0 para todas sus redes.</translation>
    </message>
    <message>
        <source>Plain HTTP would carry links and labels over the network unencrypted. Give --cert and --key, serve on 127.0.0.1 behind a proxy or a tunnel, or add --plain-http on a network that you trust.</source>
        <translation>HTTP simple enviaría los enlaces y las anotaciones por la red sin cifrar. Indica --cert y --key, sirve en 127.0.0.1 detrás de un proxy o un túnel, o añade --plain-http en una red de confianza.</translation>
    </message>
    <message>
        <source>this query has no id, so --update can&apos;t tell which one it corrects. Correct it in Browse or, if it is new, import without --update</source>
        <translation>esta consulta no tiene id, así que --update no puede saber cuál corrige. Corrígela en Explorar o, si es nueva, importa sin --update</translation>
    </message>
    <message>
        <source>A label that is set aside stays set aside when a file repeats it. To keep labels when you correct a text, import the correction with --update --keep-labels.</source>
        <translation>Una anotación apartada sigue apartada aunque un archivo la repita. Para conservar las anotaciones tras una corrección, impórtala con --update --keep-labels.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln addition(s) belong to a withdrawn query or system, and are withdrawn too.</source>
        <translation>
            <numerusform>%Ln adición pertenece a una consulta o un sistema retirados, y también queda retirada.</numerusform>
            <numerusform>%Ln adiciones pertenecen a consultas o sistemas retirados, y también quedan retiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damage also hides how many labels there were, so any number may be missing.</source>
        <translation>El daño también impide saber cuántas anotaciones había, así que puede faltar cualquier cantidad.</translation>
    </message>
    <message>
        <source>Some labels that were set aside or overruled may count again.</source>
        <translation>Algunas anotaciones apartadas o descartadas podrían volver a contar.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Entrega tu trabajo y envía ese archivo al responsable del estudio.</translation>
    </message>
    <message>
        <source>labels per task, for people with no assignment</source>
        <translation>anotaciones por tarea, para personas sin asignación</translation>
    </message>
    <message>
        <source>Each missing label is then reserved for one person at a time. 0 sets no limit.</source>
        <translation>Cada tarea se presta entonces a una sola persona a la vez por cada anotación que le falte. Con 0 no hay límite.</translation>
    </message>
    <message>
        <source>Others can connect only through a tunnel or a proxy that you set up. Enter its address as the address for the links.</source>
        <translation>Los demás solo entran a través de un túnel o un proxy que tú configures. Indica su dirección para los enlaces.</translation>
    </message>
    <message>
        <source>Anyone who can listen in on this network could read the tasks and use the links. Choose this only on a network that you trust.</source>
        <translation>Cualquiera que pueda interceptar el tráfico de esta red podría leer las tareas y usar los enlaces. Elige esto solo en una red de confianza.</translation>
    </message>
    <message>
        <source>Give the paths of a certificate and its key in PEM, and the address that the certificate is for.</source>
        <translation>Indica las rutas de un certificado y su clave en PEM, y la dirección para la que se emitió el certificado.</translation>
    </message>
    <message>
        <source>Share the Study</source>
        <translation>Compartir el estudio</translation>
    </message>
    <message>
        <source>Start Sharing</source>
        <translation>Empezar a compartir</translation>
    </message>
    <message>
        <source>Who can connect</source>
        <translation>Quién puede conectarse</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>The network, unencrypted</source>
        <translation>La red, sin cifrar</translation>
    </message>
    <message>
        <source>The network, with a certificate</source>
        <translation>La red, con un certificado</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Clave privada</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Address for the links</source>
        <translation>Dirección para los enlaces</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>La de este equipo</translation>
    </message>
    <message>
        <source>Labels for each task</source>
        <translation>Anotaciones por tarea</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Link for a Crowd</source>
        <translation>Enlace de crowdsourcing</translation>
    </message>
    <message>
        <source>Make the Link</source>
        <translation>Crear el enlace</translation>
    </message>
    <message>
        <source>Parameter with the participant&apos;s id</source>
        <translation>Parámetro con el id del participante</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Tasks for each participant</source>
        <translation>Tareas por participante</translation>
    </message>
    <message>
        <source>Practice tasks to pass, in percent</source>
        <translation>Tareas de práctica que superar, en porcentaje</translation>
    </message>
    <message>
        <source>Address after finishing</source>
        <translation>Dirección al terminar</translation>
    </message>
    <message>
        <source>Address after failing the practice</source>
        <translation>Dirección si no se supera la práctica</translation>
    </message>
    <message>
        <source>What participants must agree to first</source>
        <translation>Lo que los participantes deben aceptar primero</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>The text below has been copied to the clipboard. A link works like a password, so send it only to those it is for. The study keeps no copy, but you can make another link.</source>
        <translation>Esto está en el portapapeles. Un enlace equivale a una contraseña, así que envíalo solo a sus destinatarios. El estudio no guarda ninguna copia, pero puedes crear otro.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Copy a Link</source>
        <translation>Copiar un enlace</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Save the Table for Paying…</source>
        <translation>Guardar la tabla de pagos…</translation>
    </message>
    <message>
        <source>Names to invite, with commas</source>
        <translation>Nombres que invitar, separados por comas</translation>
    </message>
    <message>
        <source>Working now</source>
        <translation>Trabajando ahora</translation>
    </message>
    <message>
        <source>Has a link</source>
        <translation>Tiene enlace</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Enviadas</translation>
    </message>
    <message>
        <source>The study is shared at %1 for as long as it is open here.</source>
        <translation>El estudio se comparte en %1 mientras esté abierto aquí.</translation>
    </message>
    <message>
        <source>Share the study, and people can label it in their browsers, with nothing to install.</source>
        <translation>Comparte el estudio y otras personas podrán anotarlo en su navegador, sin instalar nada.</translation>
    </message>
    <message>
        <source>Working now: %L1.</source>
        <translation>Trabajando ahora: %L1.</translation>
    </message>
    <message>
        <source>Places taken: %L1 of %L2.</source>
        <translation>Plazas ocupadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Start Sharing…</source>
        <translation>Empezar a compartir…</translation>
    </message>
    <message>
        <source>Close the Crowd&apos;s Link</source>
        <translation>Cerrar el enlace de crowdsourcing</translation>
    </message>
    <message>
        <source>Link for a Crowd…</source>
        <translation>Enlace de crowdsourcing…</translation>
    </message>
    <message>
        <source>All links of %1 will stop working at once. Their labels are kept.</source>
        <translation>Todos los enlaces de %1 dejarán de funcionar de inmediato. Sus anotaciones se conservan.</translation>
    </message>
    <message>
        <source>The link will accept no new participants. Those who have already joined can finish.</source>
        <translation>El enlace no admitirá a nadie más. Quienes tienen plaza pueden terminar.</translation>
    </message>
    <message>
        <source>Save the Table for Paying</source>
        <translation>Guardar la tabla de pagos</translation>
    </message>
    <message>
        <source>Saved %1. It holds the platform&apos;s ids, which are personal data.</source>
        <translation>Se guardó %1. Contiene los ids de la plataforma, que son datos personales.</translation>
    </message>
    <message>
        <source>People can label from a link under Share. Or assign the tasks, send everyone their pack, and merge what they hand in. If someone drops out, merge their work, assign again without them, and make new packs.</source>
        <translation>Se puede anotar con un enlace creado en Compartir. O bien asigna las tareas, envía a cada persona su paquete y fusiona lo que entreguen. Si alguien abandona, fusiona su trabajo, vuelve a asignar sin esa persona y crea paquetes nuevos.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>La vista sin formato muestra este resultado completo</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>El estudio se está compartiendo. Los anotadores no pierden nada, pero no podrán continuar hasta que vuelvas a compartirlo.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Dejar de compartir y cerrar</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows %2 who share work with many others.</source>
        <translation>De %L1 anotadores, se muestran %2 que comparten trabajo con muchos otros.</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows those with the lowest and the highest values.</source>
        <translation>De %L1 anotadores, se muestran los que tienen los valores más bajos y los más altos.</translation>
    </message>
    <message numerus="yes">
        <source>Agreement leaves out %Ln hidden check(s) that more than 20 annotators have seen.</source>
        <translation>
            <numerusform>El acuerdo excluye %Ln control oculto que han recibido más de 20 anotadores.</numerusform>
            <numerusform>El acuerdo excluye %Ln controles ocultos que han recibido más de 20 anotadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to write, which is Parquet if its name ends in .parquet. For hub, a folder.</source>
        <translation>El archivo que se escribe, que será Parquet si su nombre termina en .parquet. Para hub, una carpeta.</translation>
    </message>
    <message>
        <source>With first, the file&apos;s rankings become first impressions. By default they are final.</source>
        <translation>Con first, los rankings del archivo pasan a ser primeras impresiones. Por defecto son finales.</translation>
    </message>
    <message>
        <source>With submitted, responses in an Argilla file that have no status count as submitted.</source>
        <translation>Con submitted, cuentan todas las respuestas de un archivo de Argilla que no indique su estado.</translation>
    </message>
    <message>
        <source>How many tasks each participant does. --open needs it.</source>
        <translation>Cuántas tareas hace cada participante. Es necesario con --open.</translation>
    </message>
    <message>
        <source>How many participants it takes. --open needs it.</source>
        <translation>Cuántos participantes se admiten. Es necesario con --open.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Gracias por intentarlo</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>No hay más tareas para ti. Tu práctica se alejó demasiado de las respuestas del estudio, o bien omitiste demasiadas tareas.</translation>
    </message>
    <message>
        <source>The study can&apos;t be served at %1, port %2 (%3). If the port is taken, choose another.</source>
        <translation>No se puede servir el estudio en %1, puerto %2 (%3). Si el puerto está ocupado, elige otro.</translation>
    </message>
    <message>
        <source>Pairs to test a reward model (RewardBench)</source>
        <translation>Pares para evaluar un modelo de recompensa (RewardBench)</translation>
    </message>
    <message>
        <source>A dataset for the Hugging Face Hub</source>
        <translation>Un dataset para Hugging Face Hub</translation>
    </message>
    <message>
        <source>Every judgment, as an Excel workbook</source>
        <translation>Todos los juicios, en un libro de Excel</translation>
    </message>
    <message>
        <source>%1 holds other files, such as %2. Choose a new or empty folder.</source>
        <translation>%1 contiene otros archivos, como %2. Elige una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be made.</source>
        <translation>No se puede crear %1 como carpeta.</translation>
    </message>
    <message>
        <source>A workbook holds up to %L1 rows. Use a filter, or export as csv.</source>
        <translation>Un libro admite hasta %L1 filas. Usa un filtro o exporta como csv.</translation>
    </message>
    <message>
        <source>A cell of a workbook holds up to %L1 characters, and “%2” of the query %3 has more. Leave it out with a filter, or export as csv.</source>
        <translation>Una celda de un libro admite hasta %L1 caracteres, y «%2» de la consulta %3 tiene más. Excluye la consulta con un filtro o exporta como csv.</translation>
    </message>
    <message>
        <source>The plug-in for Parquet can&apos;t be loaded (%1). Install SecondTurn again.</source>
        <translation>No se puede cargar el complemento de Parquet (%1). Vuelve a instalar SecondTurn.</translation>
    </message>
    <message>
        <source>row %1 is larger than the limit of %2 MiB, or is nested too deeply</source>
        <translation>la fila %1 supera el límite de %2 MiB o tiene demasiados niveles de anidamiento</translation>
    </message>
    <message>
        <source>it is an encrypted Parquet file. Write a copy without encryption</source>
        <translation>es un archivo Parquet cifrado. Guarda una copia sin cifrar</translation>
    </message>
    <message>
        <source>it is a Parquet file, which can&apos;t be read from an archive or a pipe. Unpack it first</source>
        <translation>es un archivo Parquet, que no se puede leer desde un archivo comprimido ni desde una tubería. Descomprímelo primero</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the data. Fetch the real file, as with “git lfs pull”</source>
        <translation>es solo un puntero de Git LFS a los datos. Descarga el archivo real; por ejemplo, con «git lfs pull»</translation>
    </message>
    <message>
        <source>this format is read twice, so it can&apos;t come from a pipe</source>
        <translation>este formato se lee dos veces, así que no puede venir de una tubería</translation>
    </message>
    <message>
        <source>only one of the three winner columns can be 1</source>
        <translation>solo una de las tres columnas de ganadora puede valer 1</translation>
    </message>
    <message>
        <source>it has more responses than users</source>
        <translation>tiene más respuestas que usuarios</translation>
    </message>
    <message>
        <source>it doesn&apos;t say which responses are drafts or were discarded. Export the dataset with to_datasets() or to_hub(), which record this, or say that all were submitted.</source>
        <translation>no indica qué respuestas son borradores o se descartaron. Exporta el dataset con to_datasets() o to_hub(), que sí lo indican, o declara que se enviaron todas.</translation>
    </message>
    <message>
        <source>Responses to pending records, which may be drafts and were left out (--responses submitted takes them): %L1.</source>
        <translation>Respuestas a registros pendientes, que pueden ser borradores y quedaron fuera (--responses submitted las incluye): %L1.</translation>
    </message>
    <message>
        <source>Drafts, which were left out: %L1.</source>
        <translation>Borradores, que quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>Cancelled or discarded labels, which were left out: %L1.</source>
        <translation>Anotaciones canceladas o descartadas, que quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>Requests that failed, and gave no candidate: %L1.</source>
        <translation>Solicitudes que fallaron y no dieron ninguna candidata: %L1.</translation>
    </message>
    <message>
        <source>its Ranker has buckets, and the file doesn&apos;t say which holds the best responses.</source>
        <translation>su Ranker tiene grupos, y el archivo no indica cuál contiene las mejores respuestas.</translation>
    </message>
    <message>
        <source>Marked regions and relations, which were left out: %L1.</source>
        <translation>Regiones marcadas y relaciones, que quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”. Import the batch&apos;s input file together with this one</source>
        <translation>el estudio no tiene ninguna consulta con el id «%1». Importa el archivo de entrada del lote junto con este</translation>
    </message>
    <message>
        <source>Its responses will join the study&apos;s queries by custom_id.</source>
        <translation>Sus respuestas se unirán a las consultas del estudio por custom_id.</translation>
    </message>
    <message>
        <source>it holds Potato&apos;s labels, but not the texts. Import it together with the data file that Potato was given</source>
        <translation>contiene las anotaciones de Potato, pero no los textos. Impórtalo junto con el archivo de datos que se le dio a Potato</translation>
    </message>
    <message>
        <source>the other files have no record with the id “%1”</source>
        <translation>los demás archivos no tienen ningún registro con el id «%1»</translation>
    </message>
    <message>
        <source>Rejected or ignored tasks, whose labels were left out: %L1.</source>
        <translation>Tareas rechazadas o ignoradas, cuyas anotaciones quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>The study lacks the question “%1”, so its answers were read as text. To keep their type, apply the set-up first.</source>
        <translation>Al estudio le falta la pregunta «%1», así que sus respuestas se leyeron como texto. Para conservar su tipo, aplica primero la configuración.</translation>
    </message>
    <message>
        <source>Edits of tags and first impressions that were left out, since these labels must be made before the intent is seen: %L1.</source>
        <translation>Cambios en etiquetas y primeras impresiones, que quedaron fuera porque estas se dan antes de ver la intención: %L1.</translation>
    </message>
    <message>
        <source>Judgments that were edited in the sheet, and are now revised: %L1.</source>
        <translation>Juicios que se editaron en la hoja y ahora quedan revisados: %L1.</translation>
    </message>
    <message>
        <source>Queries with no intent, since no travelgym_data file of this import has their preferences: %L1.</source>
        <translation>Consultas sin intención, porque ningún archivo travelgym_data de esta importación contiene sus preferencias: %L1.</translation>
    </message>
    <message>
        <source>Labels that hold no answer, and were left out: %L1.</source>
        <translation>Anotaciones que no contienen ninguna respuesta y quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>the study has a question of this name, which doesn&apos;t take the answer “%1”. Import the files together, or into a new study</source>
        <translation>el estudio tiene una pregunta con este nombre, que no admite la respuesta «%1». Importa los archivos juntos o en un estudio nuevo</translation>
    </message>
    <message>
        <source>“%1” needs two responses side by side. Name their fields, as in --map candidate=FIELD</source>
        <translation>«%1» necesita dos respuestas, una junto a otra. Indica sus campos; por ejemplo, --map candidate=FIELD</translation>
    </message>
    <message>
        <source>its labels say “left” or “right”, and the file doesn&apos;t say which field was shown on the left.</source>
        <translation>sus anotaciones dicen «left» o «right», y el archivo no indica qué campo se mostró a la izquierda.</translation>
    </message>
    <message>
        <source>“%1” names none of the responses. Name their fields, as in --map candidate=FIELD, or say what it means, as in --winner-codes &quot;%1=first&quot;</source>
        <translation>«%1» no designa ninguna de las respuestas. Indica sus campos, como en --map candidate=FIELD, o di qué significa, como en --winner-codes &quot;%1=first&quot;</translation>
    </message>
    <message>
        <source>Rankings that match the order of the input, which some tools also store when nobody changed the ranking: %L1.</source>
        <translation>Rankings en el orden de entrada, que es también lo que algunas herramientas guardan cuando nadie los ha tocado: %L1.</translation>
    </message>
    <message>
        <source>The field that Label Studio showed on the left</source>
        <translation>El campo que Label Studio mostró a la izquierda</translation>
    </message>
    <message>
        <source>The bucket of Label Studio&apos;s Ranker that holds the best</source>
        <translation>El grupo del Ranker de Label Studio que contiene las mejores respuestas</translation>
    </message>
    <message>
        <source>What Argilla&apos;s responses are, where the file doesn&apos;t say</source>
        <translation>El estado de las respuestas de Argilla, si el archivo no lo indica</translation>
    </message>
    <message>
        <source>Choose one of these (--%1): %2</source>
        <translation>Elige uno de estos valores (--%1): %2</translation>
    </message>
    <message>
        <source>Final rankings</source>
        <translation>Rankings finales</translation>
    </message>
    <message>
        <source>First impressions</source>
        <translation>Primeras impresiones</translation>
    </message>
    <message>
        <source>it has first impressions of its own, so its rankings can&apos;t be read as first impressions</source>
        <translation>tiene sus propias primeras impresiones, así que sus rankings no pueden convertirse en ellas</translation>
    </message>
    <message>
        <source>“%1” has ranked other responses to this query, and can have only one first impression of it. Give each comparison an id of its own</source>
        <translation>«%1» ya ha ordenado otras respuestas a esta consulta y solo puede tener una primera impresión de ella. Da a cada comparación su propio id</translation>
    </message>
    <message>
        <source>Rankings that were read as first impressions: %L1.</source>
        <translation>Rankings que se leyeron como primeras impresiones: %L1.</translation>
    </message>
    <message>
        <source>A first impression keeps only the ranking. Labels that lost something else, such as a note: %L1.</source>
        <translation>Una primera impresión solo contiene su ranking. Anotaciones que tenían algo más, como una nota: %L1.</translation>
    </message>
    <message>
        <source>Labels that rank nothing, and were left out: %L1.</source>
        <translation>Anotaciones que no contienen ningún ranking y quedaron fuera: %L1.</translation>
    </message>
    <message>
        <source>It was used only to look up what the other files refer to.</source>
        <translation>Solo se usó para buscar aquello a lo que remiten los demás archivos.</translation>
    </message>
    <message>
        <source>several datasets of the study have the id “%1”. Name one (--dataset)</source>
        <translation>varios datasets del estudio contienen el id «%1». Indica uno (--dataset)</translation>
    </message>
    <message>
        <source>Annotators of this new study only play the second turn, and rank. The other steps can be switched on under Study ▸ Protocol.</source>
        <translation>Los anotadores de este nuevo estudio solo juegan el segundo turno y hacen el ranking. Los demás pasos se pueden activar en Estudio ▸ Protocolo.</translation>
    </message>
    <message>
        <source>%1 holds no Parquet, JSON or CSV file.</source>
        <translation>%1 no contiene ningún archivo Parquet, JSON ni CSV.</translation>
    </message>
    <message>
        <source>%1 holds several datasets. Import one of these: %2</source>
        <translation>%1 contiene varios datasets. Importa uno de estos: %2</translation>
    </message>
    <message>
        <source>Its rankings are</source>
        <translation>Sus rankings son</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elige</translation>
    </message>
    <message>
        <source>Data (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;All files (*)</source>
        <translation>Datos (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Dataset</source>
        <translation>Elegir una carpeta vacía para el dataset</translation>
    </message>
    <message>
        <source>Export As (a name that ends in .parquet gives Parquet)</source>
        <translation>Exportar como (un nombre que termine en .parquet genera Parquet)</translation>
    </message>
    <message>
        <source>Also write every table into this folder, as CSV, Markdown and LaTeX.</source>
        <translation>Escribe además todas las tablas en esta carpeta, como CSV, Markdown y LaTeX.</translation>
    </message>
    <message>
        <source>Name the score, as in --rule score:NAME.</source>
        <translation>Indica la puntuación, como en --rule score:NAME.</translation>
    </message>
    <message>
        <source>The worst regressions: %1</source>
        <translation>Los mayores retrocesos: %1</translation>
    </message>
    <message>
        <source>--serve-first goes with --scores.</source>
        <translation>--serve-first se usa con --scores.</translation>
    </message>
    <message>
        <source>Its worst mistakes: %1</source>
        <translation>Sus peores errores: %1</translation>
    </message>
    <message>
        <source>Queries that are now at the front of the queue: %L1.</source>
        <translation>Consultas que ahora están al principio de la cola: %L1.</translation>
    </message>
    <message>
        <source>“%1” does not depend on labels, so more of them wouldn&apos;t narrow its interval.</source>
        <translation>«%1» no se calcula a partir de anotaciones, así que tener más no estrecharía su intervalo.</translation>
    </message>
    <message>
        <source>Give one of --width and --systems.</source>
        <translation>Indica una de estas opciones: --width o --systems.</translation>
    </message>
    <message>
        <source>No figure has an interval yet. Have a few dozen tasks labelled first.</source>
        <translation>Ninguna medida tiene intervalo todavía. Haz que se anoten primero unas decenas de tareas.</translation>
    </message>
    <message>
        <source>There is no measure “%1”. The measures are: %2</source>
        <translation>No existe la medida «%1». Las medidas son: %2</translation>
    </message>
    <message>
        <source>Compare system B with the baseline A, on the queries that they share.</source>
        <translation>Compara el sistema B con el sistema base A, en las consultas que comparten.</translation>
    </message>
    <message>
        <source>Exit with code 1 if B is worse on one of these measures (p &lt; 0.05), or if the measure is undefined.</source>
        <translation>Termina con 1 si B es peor en una de estas medidas (p &lt; 0,05) o si la medida está indefinida.</translation>
    </message>
    <message>
        <source>Add a model&apos;s scores, from rows of id, candidate and score.</source>
        <translation>Añade las puntuaciones de un modelo, a partir de filas con id, candidate y score.</translation>
    </message>
    <message>
        <source>What the scores are called in filters and audits.</source>
        <translation>El nombre de las puntuaciones en filtros y auditorías.</translation>
    </message>
    <message>
        <source>The dataset, where several have the same id.</source>
        <translation>El dataset, si varios contienen el mismo id.</translation>
    </message>
    <message>
        <source>Check a model judge, or a reward model&apos;s scores, against people&apos;s labels.</source>
        <translation>Contrasta un modelo juez, o las puntuaciones de un modelo de recompensa, con las anotaciones de personas.</translation>
    </message>
    <message>
        <source>The annotator to test.</source>
        <translation>El anotador que se pone a prueba.</translation>
    </message>
    <message>
        <source>How far people may outperform the judge before it fails the test: 0.2 for experts, 0.15 (the default), or 0.1 for a crowd.</source>
        <translation>La ventaja que las personas pueden tener sobre el juez: 0.2 para expertos, 0.15 (por defecto) o 0.1 para anotadores de crowdsourcing.</translation>
    </message>
    <message>
        <source>The scores to audit.</source>
        <translation>Las puntuaciones que se auditan.</translation>
    </message>
    <message>
        <source>Put this many of the scores&apos; worst mistakes at the front of the queue.</source>
        <translation>Pone esta cantidad de sus peores errores al principio de la cola.</translation>
    </message>
    <message>
        <source>Say how many more labels and hours it takes to narrow an interval, or to tell two systems apart.</source>
        <translation>Indica cuántas anotaciones y horas más hacen falta para estrechar un intervalo o distinguir dos sistemas.</translation>
    </message>
    <message>
        <source>The wanted width of the 95% interval, from end to end. 0.1 is ten percentage points.</source>
        <translation>La amplitud deseada del intervalo del 95&#xa0;%, de extremo a extremo. 0.1 son diez puntos porcentuales.</translation>
    </message>
    <message>
        <source>The two systems to tell apart.</source>
        <translation>Los dos sistemas que se quieren distinguir.</translation>
    </message>
    <message>
        <source>Only this figure. With --systems it is win_rate by default.</source>
        <translation>Solo esta medida. Con --systems es win_rate por defecto.</translation>
    </message>
    <message>
        <source>The two systems to compare, the baseline first. By default the two that were compared most often.</source>
        <translation>Los dos sistemas que se comparan, primero el sistema base. Por defecto, los que más se han enfrentado.</translation>
    </message>
    <message>
        <source>--%1 takes two systems, as in base,tuned.</source>
        <translation>--%1 requiere dos sistemas, como en base,tuned.</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (retirada)</translation>
    </message>
    <message>
        <source>Give only one of --like and --duplicates.</source>
        <translation>Indica solo una de estas opciones: --like o --duplicates.</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Parecidas a %1</translation>
    </message>
    <message>
        <source>%2 (%L1)</source>
        <translation>%2 (%L1)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>worst: the most failures first; score:NAME: the highest first; lowest:NAME: the lowest first.</source>
        <translation>worst: primero las de más fallos; score:NAME: primero las más altas; lowest:NAME: primero las más bajas.</translation>
    </message>
    <message>
        <source>Print queries with their dialogues and labels.</source>
        <translation>Muestra consultas con sus diálogos y anotaciones.</translation>
    </message>
    <message>
        <source>Group queries by theme, or find those that are alike.</source>
        <translation>Agrupa las consultas por tema o busca las que se parecen.</translation>
    </message>
    <message>
        <source>List the queries that are most like this one.</source>
        <translation>Lista las consultas más parecidas a esta.</translation>
    </message>
    <message>
        <source>List the groups of near duplicates.</source>
        <translation>Lista los grupos de consultas casi duplicadas.</translation>
    </message>
    <message>
        <source>Print this many queries from each group (by default 3, or 20 with --like).</source>
        <translation>Muestra esta cantidad de consultas de cada grupo (3, o 20 con --like).</translation>
    </message>
    <message>
        <source>Compare by the embeddings of this server, in place of words.</source>
        <translation>Compara por los embeddings de este servidor, en lugar de por palabras.</translation>
    </message>
    <message>
        <source>Which system goes wrong, and how?</source>
        <translation>¿Qué sistema falla, y cómo?</translation>
    </message>
    <message>
        <source>A query can be in several columns.</source>
        <translation>Una consulta puede estar en varias columnas.</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>This needs queries on which both systems have a candidate.</source>
        <translation>Se necesitan consultas en las que ambos sistemas tengan una candidata.</translation>
    </message>
    <message>
        <source>%1, in percentage points, 95% interval</source>
        <translation>%1, en puntos porcentuales, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>How does each do?</source>
        <translation>¿Qué tal lo hace cada uno?</translation>
    </message>
    <message>
        <source>Rate, 95% interval</source>
        <translation>Tasa, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Both are measured on the queries that they share.</source>
        <translation>Ambos se miden en las consultas que comparten.</translation>
    </message>
    <message>
        <source>What has changed?</source>
        <translation>¿Qué ha cambiado?</translation>
    </message>
    <message>
        <source>How do replies, ratings and scores differ?</source>
        <translation>¿Cómo difieren las réplicas, las valoraciones y las puntuaciones?</translation>
    </message>
    <message>
        <source>%1, 95% interval</source>
        <translation>%1, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>This needs dialogues, ratings or scores of both systems.</source>
        <translation>Se necesitan diálogos, valoraciones o puntuaciones de ambos sistemas.</translation>
    </message>
    <message>
        <source>How often does %1 beat %2?</source>
        <translation>¿Con qué frecuencia gana %1 a %2?</translation>
    </message>
    <message>
        <source>A tie counts as half a win. Questions are short, so adjusting for length also removes some of the effect of asking. Read both figures.</source>
        <translation>Un empate es media victoria. Las preguntas son cortas, así que al descontar la longitud se descuenta también parte del efecto de preguntar: lee ambas cifras.</translation>
    </message>
    <message>
        <source>This needs rankings of the two against each other.</source>
        <translation>Se necesitan rankings en los que se enfrenten los dos.</translation>
    </message>
    <message>
        <source>As ranked</source>
        <translation>Según el ranking</translation>
    </message>
    <message>
        <source>At equal length</source>
        <translation>A igual longitud</translation>
    </message>
    <message>
        <source>Where do they differ most?</source>
        <translation>¿Dónde difieren más?</translation>
    </message>
    <message>
        <source>Many slices were tried, with a false discovery rate of 5%. These were picked for their large differences, which are therefore likely to be overstated.</source>
        <translation>Se probaron muchos subgrupos, con una tasa de falsos descubrimientos del 5&#xa0;%. Estos se eligieron por sus grandes diferencias, así que sus intervalos las exageran.</translation>
    </message>
    <message>
        <source>No slice of 20 queries or more shows a difference beyond both chance and the overall difference.</source>
        <translation>Ningún subgrupo de 20 consultas o más difiere más de lo esperable por azar y más que el conjunto.</translation>
    </message>
    <message>
        <source>May %1 stand in for a person?</source>
        <translation>¿Puede %1 sustituir a una persona?</translation>
    </message>
    <message>
        <source>Alternative annotator test, ε = %L1</source>
        <translation>Prueba del anotador alternativo, ε = %L1</translation>
    </message>
    <message>
        <source>This can&apos;t be tested yet: %1.</source>
        <translation>Aún no se puede hacer la prueba: %1.</translation>
    </message>
    <message>
        <source>winning rate</source>
        <translation>tasa de éxito</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>ventaja</translation>
    </message>
    <message>
        <source>How many labels did %1 save?</source>
        <translation>¿Cuántas anotaciones ahorró %1?</translation>
    </message>
    <message>
        <source>Labels by people</source>
        <translation>Anotaciones de personas</translation>
    </message>
    <message>
        <source>People alone would need this many more labels for an equally narrow interval.</source>
        <translation>Las personas solas necesitarían esta cantidad adicional para un intervalo igual de estrecho.</translation>
    </message>
    <message>
        <source>This needs a random sample labelled by both people and the judge, and further queries labelled only by the judge.</source>
        <translation>Se necesita una muestra aleatoria anotada por ambos, y más consultas anotadas solo por el juez.</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>anotaciones</translation>
    </message>
    <message>
        <source>%1, corrected for the errors of %2</source>
        <translation>%1, con corrección de los errores de %2</translation>
    </message>
    <message>
        <source>Prediction-powered estimate, 95% interval</source>
        <translation>Estimación asistida por predicciones, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>People&apos;s labels measure the judge&apos;s bias, which is then taken off its estimate. Each query weighs the same.</source>
        <translation>Las anotaciones de personas miden el sesgo del juez, que luego se resta de su estimación. Todas las consultas pesan lo mismo.</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>people alone</source>
        <translation>solo personas</translation>
    </message>
    <message>
        <source>judge alone</source>
        <translation>solo el juez</translation>
    </message>
    <message>
        <source>This needs scores for two candidates of a query.</source>
        <translation>Se necesitan puntuaciones de dos candidatas de una consulta.</translation>
    </message>
    <message>
        <source>Does %1 order pairs as the labels do?</source>
        <translation>¿Ordena %1 los pares igual que las anotaciones?</translation>
    </message>
    <message>
        <source>Share of pairs, 95% interval</source>
        <translation>Proporción de pares, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>50% is chance. A score that follows first impressions falls below 50% on the pairs that the second turn reversed.</source>
        <translation>El 50&#xa0;% es azar. Una puntuación que juzga a primera vista queda por debajo en los pares que el segundo turno invirtió.</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that have scores.</source>
        <translation>Se necesitan rankings de candidatas que tengan puntuación.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitud</translation>
    </message>
    <message>
        <source>Reversed pairs</source>
        <translation>Pares invertidos</translation>
    </message>
    <message>
        <source>What does %1 prefer?</source>
        <translation>¿Qué prefiere %1?</translation>
    </message>
    <message>
        <source>A good score prefers the question on ambiguous queries and not on clear ones, and likes length no more than the labels do.</source>
        <translation>Una buena puntuación prefiere la pregunta en las consultas ambiguas y no en las claras, y no premia la longitud más que las anotaciones.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>final rankings</source>
        <translation>rankings finales</translation>
    </message>
    <message>
        <source>Asking, when ambiguous</source>
        <translation>Preguntar, si es ambigua</translation>
    </message>
    <message>
        <source>Asking, when clear</source>
        <translation>Preguntar, si es clara</translation>
    </message>
    <message>
        <source>How does %1 score each system?</source>
        <translation>¿Cómo puntúa %1 a cada sistema?</translation>
    </message>
    <message>
        <source>Mean score, 95% interval</source>
        <translation>Puntuación media, intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Systems may have been scored on different queries. The Compare page uses only the queries that two of them share.</source>
        <translation>Los sistemas pueden haberse puntuado en consultas distintas. La página Comparar usa solo las que comparten.</translation>
    </message>
    <message>
        <source>None of these queries has this score.</source>
        <translation>Ninguna de estas consultas tiene esta puntuación.</translation>
    </message>
    <message>
        <source>The queries themselves</source>
        <translation>Las propias consultas</translation>
    </message>
    <message>
        <source>Of %L1 shared queries, %4 does better on %L2 and worse on %L3.</source>
        <translation>De %L1 consultas compartidas, %4 lo hace mejor en %L2 y peor en %L3.</translation>
    </message>
    <message>
        <source>It is better (p &lt; 0.05) in: %1.</source>
        <translation>Es mejor (p &lt; 0,05) en: %1.</translation>
    </message>
    <message>
        <source>It is worse (p &lt; 0.05) in: %1.</source>
        <translation>Es peor (p &lt; 0,05) en: %1.</translation>
    </message>
    <message>
        <source>No measure shows it to be better or worse than %1.</source>
        <translation>Ninguna medida muestra que sea mejor o peor que %1.</translation>
    </message>
    <message>
        <source>The accuracy of %1 is undefined: %2.</source>
        <translation>La exactitud de %1 está indefinida: %2.</translation>
    </message>
    <message>
        <source>The accuracy of %1 against the final rankings is %2.</source>
        <translation>La exactitud de %1 respecto a los rankings finales es %2.</translation>
    </message>
    <message>
        <source>Queries on which it prefers a rejected candidate: %L1.</source>
        <translation>Consultas en las que prefiere una candidata rechazada: %L1.</translation>
    </message>
    <message>
        <source>Compare “%1” with a number, as in %1&gt;2. The signs are &lt;, &lt;=, =, &gt;= and &gt;, with no spaces around them.</source>
        <translation>Compara «%1» con un número, como en %1&gt;2. Los signos son &lt;, &lt;=, =, &gt;= y &gt;, sin espacios alrededor.</translation>
    </message>
    <message>
        <source>“%1” must be followed by a number such as 0.5, with no space before it.</source>
        <translation>Tras «%1» debe ir un número como 0.5, sin espacio delante.</translation>
    </message>
    <message>
        <source>Write a comparison with no spaces, as in length%1%2.</source>
        <translation>Escribe la comparación sin espacios, como en length%1%2.</translation>
    </message>
    <message>
        <source>The filter&apos;s brackets don&apos;t match. To search for a bracket, put the text in quotation marks.</source>
        <translation>Los paréntesis del filtro no están emparejados. Para buscar un paréntesis, pon el texto entre comillas.</translation>
    </message>
    <message>
        <source>The filter has more than 1,000 alternatives, or brackets more than 20 deep.</source>
        <translation>El filtro tiene más de 1000 alternativas o más de 20 niveles de paréntesis.</translation>
    </message>
    <message>
        <source>OR needs something on both sides, and brackets can&apos;t be empty. To search for the word, write it in lower case.</source>
        <translation>OR necesita algo a cada lado, y los paréntesis, algo dentro. Para buscar la palabra, escríbela en minúsculas.</translation>
    </message>
    <message>
        <source>Decision to ask</source>
        <translation>Decisión de preguntar</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be compared: %2.</source>
        <translation>No se puede comparar «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 is worse than %2 on “%3”: %4 against %5, %6.</source>
        <translation>%1 es peor que %2 en «%3»: %4 frente a %5, %6.</translation>
    </message>
    <message>
        <source>these rankings can&apos;t tell the effect of length from that of the system</source>
        <translation>estos rankings no permiten separar el efecto de la longitud del efecto del sistema</translation>
    </message>
    <message>
        <source>No query here has a candidate of both systems.</source>
        <translation>Aquí ninguna consulta tiene candidatas de ambos sistemas.</translation>
    </message>
    <message>
        <source>it needs 30 items that a person shares with the judge and with another person</source>
        <translation>se necesitan 30 elementos que una persona comparta con el juez y con otra persona</translation>
    </message>
    <message>
        <source>%1 may stand in for a person on: %2.</source>
        <translation>%1 puede sustituir a una persona en: %2.</translation>
    </message>
    <message>
        <source>%1 may not stand in for a person on: %2.</source>
        <translation>%1 no puede sustituir a una persona en: %2.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be tested yet on: %2, since %3.</source>
        <translation>Aún no se puede poner a prueba a %1 en: %2, ya que %3.</translation>
    </message>
    <message>
        <source>%1 has no labels on these queries.</source>
        <translation>%1 no tiene anotaciones en estas consultas.</translation>
    </message>
    <message>
        <source>The test&apos;s authors advise three people or more, and there are fewer here.</source>
        <translation>Los autores de la prueba aconsejan tres personas o más, y aquí hay menos.</translation>
    </message>
    <message>
        <source>Combined with people&apos;s labels, the judge&apos;s are worth %L1 to %L2 more labels by people, depending on the figure.</source>
        <translation>Unidas a las de las personas, sus anotaciones equivalen a entre %L1 y %L2 anotaciones humanas más, según la medida.</translation>
    </message>
    <message>
        <source>the order of import</source>
        <translation>el orden de importación</translation>
    </message>
    <message>
        <source>a priority</source>
        <translation>una prioridad</translation>
    </message>
    <message>
        <source>the score “%1”</source>
        <translation>la puntuación «%1»</translation>
    </message>
    <message>
        <source>the queries that people labelled are not a random sample, but follow %1</source>
        <translation>las consultas anotadas por personas no son una muestra aleatoria, sino que siguen %1</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>the two were never ranked against each other</source>
        <translation>los dos nunca se enfrentaron en un ranking</translation>
    </message>
    <message>
        <source>none of its candidates has a value for this</source>
        <translation>ninguna de sus candidatas tiene esa puntuación</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>Acuerdo: %1</translation>
    </message>
    <message>
        <source>no final ranking decides a pair that has scores</source>
        <translation>ningún ranking final decide un par con puntuaciones</translation>
    </message>
    <message>
        <source>no first impression decides a pair that has scores</source>
        <translation>ninguna primera impresión decide un par con puntuaciones</translation>
    </message>
    <message>
        <source>the second turn reversed no pair that has scores</source>
        <translation>el segundo turno no invirtió ningún par con puntuaciones</translation>
    </message>
    <message>
        <source>no ambiguous query has scores for a question and an answer</source>
        <translation>ninguna consulta ambigua tiene puntuaciones para una pregunta y una respuesta</translation>
    </message>
    <message>
        <source>no clear query has scores for a question and an answer</source>
        <translation>ninguna consulta clara tiene puntuaciones para una pregunta y una respuesta</translation>
    </message>
    <message>
        <source>no two scored candidates differ in length</source>
        <translation>no hay dos candidatas puntuadas que difieran en longitud</translation>
    </message>
    <message>
        <source>A filter selects whole queries, so the other systems on them are counted too, except in the failures.</source>
        <translation>Un filtro selecciona consultas enteras, así que también se cuentan los demás sistemas que hay en ellas, salvo en los fallos.</translation>
    </message>
    <message>
        <source>Of %L1 tasks, %L2 were judged, and %L3 of those by two annotators or more.</source>
        <translation>De %L1 tareas, se juzgaron %L2, y %L3 de ellas por dos anotadores o más.</translation>
    </message>
    <message>
        <source>The queue is ordered by the score “%1”, so the judged tasks are no random sample.</source>
        <translation>La cola se ordena por la puntuación «%1», así que las tareas juzgadas no son una muestra aleatoria.</translation>
    </message>
    <message>
        <source>The queue is in random order, with the seed %1.</source>
        <translation>La cola está en orden aleatorio, con la semilla %1.</translation>
    </message>
    <message>
        <source>The queue is in the order of import, so the judged tasks are no random sample.</source>
        <translation>La cola sigue el orden de importación, así que las tareas juzgadas no son una muestra aleatoria.</translation>
    </message>
    <message>
        <source>Known answers served as hidden checks on %L1 tasks, and as practice, which is not counted, on %L2.</source>
        <translation>Las respuestas conocidas sirvieron de control oculto en %L1 tareas, y de práctica, que no se cuenta, en %L2.</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln further annotator(s) or model(s) are excluded.</source>
        <translation>
            <numerusform>Se excluyen las anotaciones de %Ln anotador o modelo más.</numerusform>
            <numerusform>Se excluyen las anotaciones de otros %Ln anotadores o modelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quality checks flag %Ln of the counted annotators.</source>
        <translation>
            <numerusform>Los controles de calidad alertan sobre %Ln de los anotadores contados.</numerusform>
            <numerusform>Los controles de calidad alertan sobre %Ln de los anotadores contados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annotators skipped a task %Ln time(s).</source>
        <translation>
            <numerusform>Los anotadores omitieron una tarea %Ln vez.</numerusform>
            <numerusform>Los anotadores omitieron una tarea %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the whole study, %L1 queries and %L2 candidates were withdrawn, and %L3 labels were set aside after their text changed.</source>
        <translation>En todo el estudio se retiraron %L1 consultas y %L2 candidatas, y se apartaron %L3 anotaciones después de que cambiara su texto.</translation>
    </message>
    <message>
        <source>Two systems are compared on the queries that they share, by McNemar&apos;s exact test where each query gives one yes or no, and otherwise by a t-test clustered by query, without correction for the number of measures. Length is controlled by logistic regression, and slices by the Benjamini-Hochberg procedure at 5%.</source>
        <translation>Dos sistemas se comparan en las consultas que comparten, con la prueba exacta de McNemar cuando cada consulta da un sí o un no y, si no, con una prueba t agrupada por consulta, sin corregir por el número de medidas. La longitud se controla con regresión logística, y los subgrupos, con el procedimiento de Benjamini-Hochberg al 5&#xa0;%.</translation>
    </message>
    <message>
        <source>The queries come from these datasets: %1.</source>
        <translation>Las consultas proceden de estos datasets: %1.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Audit of the judge %1</source>
        <translation>Auditoría del juez %1</translation>
    </message>
    <message>
        <source>Audit of the score %1</source>
        <translation>Auditoría de la puntuación %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>First response</source>
        <translation>Primera respuesta</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>There is no forecast: %1.</source>
        <translation>No hay previsión: %1.</translation>
    </message>
    <message>
        <source>No more labels are needed.</source>
        <translation>No hacen falta más anotaciones.</translation>
    </message>
    <message>
        <source>It takes about %L1 more labels, on %L2 more queries.</source>
        <translation>Hacen falta unas %L1 anotaciones más, en %L2 consultas más.</translation>
    </message>
    <message>
        <source>At the pace so far, that is %1 hours of labelling.</source>
        <translation>Al ritmo actual, son %1 horas de anotación.</translation>
    </message>
    <message>
        <source>No label has a recorded time, so the hours can&apos;t be estimated.</source>
        <translation>Ninguna anotación tiene duración registrada, así que no se pueden estimar las horas.</translation>
    </message>
    <message>
        <source>More queries must be imported, since the study has too few unlabelled ones (%L1).</source>
        <translation>Hay que importar más consultas, porque el estudio tiene muy pocas sin anotar (%L1).</translation>
    </message>
    <message>
        <source>nothing has been labelled yet</source>
        <translation>aún no se ha anotado nada</translation>
    </message>
    <message>
        <source>it needs an interval from ten queries or more</source>
        <translation>se necesita un intervalo basado en diez consultas o más</translation>
    </message>
    <message>
        <source>it would take over ten thousand times the labels so far</source>
        <translation>harían falta más de diez mil veces las anotaciones actuales</translation>
    </message>
    <message>
        <source>the two are level so far</source>
        <translation>los dos van igualados por ahora</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln puntuación</numerusform>
            <numerusform>%Ln puntuaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can&apos;t be the name of a score. Use up to 80 letters, digits, dots, slashes, hyphens and underscores</source>
        <translation>«%1» no puede ser el nombre de una puntuación. Usa hasta 80 letras, dígitos, puntos, barras, guiones y guiones bajos</translation>
    </message>
    <message>
        <source>SecondTurn computes the score “%1” itself. Choose another name</source>
        <translation>SecondTurn calcula por sí mismo la puntuación «%1». Elige otro nombre</translation>
    </message>
    <message>
        <source>Unlike any of the others</source>
        <translation>Distintas de todas las demás</translation>
    </message>
    <message>
        <source>The score “%1”</source>
        <translation>La puntuación «%1»</translation>
    </message>
    <message>
        <source>The study has no system called “%1”.</source>
        <translation>El estudio no tiene ningún sistema llamado «%1».</translation>
    </message>
    <message>
        <source>It has: %1</source>
        <translation>Tiene: %1</translation>
    </message>
    <message>
        <source>Choose two different systems.</source>
        <translation>Elige dos sistemas distintos.</translation>
    </message>
    <message>
        <source>Its judges are: %1</source>
        <translation>Sus jueces son: %1</translation>
    </message>
    <message>
        <source>Markdown Table…</source>
        <translation>Tabla Markdown…</translation>
    </message>
    <message>
        <source>LaTeX Table…</source>
        <translation>Tabla LaTeX…</translation>
    </message>
    <message>
        <source>The server gave no embeddings. %1</source>
        <translation>El servidor no devolvió embeddings. %1</translation>
    </message>
    <message>
        <source>The server&apos;s reply doesn&apos;t hold an embedding for each text. Check that “%1” is an embedding model.</source>
        <translation>La respuesta del servidor no contiene un embedding para cada texto. Comprueba que «%1» sea un modelo de embeddings.</translation>
    </message>
    <message>
        <source>Up to %L1 queries can be compared by embeddings. Narrow the filter, or compare by words.</source>
        <translation>Se pueden comparar hasta %L1 consultas por embeddings. Acota el filtro o compara por palabras.</translation>
    </message>
    <message>
        <source>Every candidate, for a reward model to score</source>
        <translation>Todas las candidatas, para que las puntúe un modelo de recompensa</translation>
    </message>
    <message>
        <source>The pairs are ordered by the score “%1”, not by anyone&apos;s labels.</source>
        <translation>Los pares se ordenan por la puntuación «%1», y no por las anotaciones de nadie.</translation>
    </message>
    <message>
        <source>the other files have different records with the id “%1”. Import each with its own input</source>
        <translation>los otros archivos tienen registros distintos con el id «%1». Importa cada uno con su propia entrada</translation>
    </message>
    <message>
        <source>Edited judgments that were left out, because the study has a newer revision: %L1. Export the sheet again to edit them.</source>
        <translation>Juicios editados que se han revisado después en el estudio y quedaron fuera: %L1. Vuelve a exportar la hoja para editarlos.</translation>
    </message>
    <message>
        <source>this can&apos;t change in a judgment that is already in the study. If it is a new judgment, empty its uuid</source>
        <translation>esto no puede cambiar en un juicio que ya está en el estudio. Si es nuevo, vacía su uuid</translation>
    </message>
    <message>
        <source>this judgment has a withdrawn candidate, so it can&apos;t be edited in a sheet</source>
        <translation>este juicio tiene una candidata retirada, así que no se puede editar en una hoja</translation>
    </message>
    <message>
        <source>%1 has judged this task already. To revise that judgment, keep its uuid</source>
        <translation>%1 ya ha juzgado esta tarea. Para revisar ese juicio, conserva su uuid</translation>
    </message>
    <message>
        <source>the study&apos;s judgment has no candidate “%1”. If it is a new judgment, empty its uuid</source>
        <translation>el juicio del estudio no tiene la candidata «%1». Si es un juicio nuevo, vacía su uuid</translation>
    </message>
    <message>
        <source>the rows of this judgment were changed to different values</source>
        <translation>las filas de este juicio se cambiaron a valores distintos</translation>
    </message>
    <message>
        <source>this dialogue is kept in the column “turns”, so edit it there</source>
        <translation>este diálogo se guarda en la columna «turns», así que edítalo allí</translation>
    </message>
    <message>
        <source>The rankings were read from the question “%1”.</source>
        <translation>Los rankings se leyeron de la pregunta «%1».</translation>
    </message>
    <message>
        <source>No question says which response is better, so no ranking was read. If the responses weren&apos;t found, name their fields (--map candidate=FIELD).</source>
        <translation>Ninguna pregunta dice qué respuesta es mejor, así que no se leyó ningún ranking. Si no se encontraron las respuestas, indica sus campos (--map candidate=FIELD).</translation>
    </message>
    <message>
        <source>Rankings that replaced the same person&apos;s ranking of the same responses: %L1.</source>
        <translation>Los que sustituyeron un ranking de la misma persona sobre las mismas respuestas: %L1.</translation>
    </message>
    <message>
        <source>this query has no candidate with the id “%1”</source>
        <translation>esta consulta no tiene ninguna candidata con el id «%1»</translation>
    </message>
    <message>
        <source>it must be a number, and is missing, NaN or infinite</source>
        <translation>debe ser un número, pero falta, es NaN o es infinito</translation>
    </message>
    <message>
        <source>an earlier line has a score for the same query and candidate</source>
        <translation>una línea anterior tiene una puntuación para la misma consulta y candidata</translation>
    </message>
    <message>
        <source>No score was added.</source>
        <translation>No se añadió ninguna puntuación.</translation>
    </message>
    <message>
        <source>The study has all of these scores already.</source>
        <translation>El estudio ya tiene todas estas puntuaciones.</translation>
    </message>
    <message>
        <source>Stored the score “%3” for %L1 candidates and %L2 queries.</source>
        <translation>Se guardó la puntuación «%3» de %L1 candidatas y %L2 consultas.</translation>
    </message>
    <message>
        <source>Scores that replace an earlier one: %L1. To bring the earlier ones back, undo entry %2 of the history.</source>
        <translation>Las que sustituyen a una anterior: %L1. Al deshacer el número %2 del historial se recuperan las anteriores.</translation>
    </message>
    <message numerus="yes">
        <source>A task that has its %Ln label(s) is no longer given to annotators, unless you raise that number under Study ▸ Protocol.</source>
        <translation>
            <numerusform>Una tarea que ya tiene %Ln anotación deja de ofrecerse, salvo que aumentes ese número en Estudio ▸ Protocolo.</numerusform>
            <numerusform>Una tarea que ya tiene sus %Ln anotaciones deja de ofrecerse, salvo que aumentes ese número en Estudio ▸ Protocolo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks that are assigned already keep their order.</source>
        <translation>Las tareas ya asignadas conservan su orden.</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”</source>
        <translation>el estudio no tiene ninguna consulta con el id «%1»</translation>
    </message>
    <message>
        <source>The study has no score called “%1”.</source>
        <translation>El estudio no tiene ninguna puntuación llamada «%1».</translation>
    </message>
    <message>
        <source>How Many More?…</source>
        <translation>¿Cuántas más?…</translation>
    </message>
    <message>
        <source>How Many More Labels?</source>
        <translation>¿Cuántas anotaciones más?</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Width of its interval</source>
        <translation>Amplitud del intervalo</translation>
    </message>
    <message>
        <source>The width is from end to end, and 0.10 is ten percentage points. The forecast assumes that labelling goes on as before, on new queries.</source>
        <translation>La amplitud va de extremo a extremo, y 0,10 son diez puntos porcentuales. La previsión supone que se sigue anotando como hasta ahora, en consultas nuevas.</translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln query(s) at the front of the queue? The labelled queries will then not be a random sample. You can undo this under Study ▸ History.</source>
        <translation>
            <numerusform>¿Poner %Ln consulta al principio de la cola? Lo anotado dejará de ser una muestra aleatoria. Puedes deshacerlo en Estudio ▸ Historial.</numerusform>
            <numerusform>¿Poner %Ln consultas al principio de la cola? Lo anotado dejará de ser una muestra aleatoria. Puedes deshacerlo en Estudio ▸ Historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve Them First</source>
        <translation>Ofrecer primero</translation>
    </message>
    <message>
        <source>Serve All That Match First (%L1)…</source>
        <translation>Ofrecer primero las que coinciden (%L1)…</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Back to the Filters</source>
        <translation>Volver a los filtros</translation>
    </message>
    <message>
        <source>Group These by Theme</source>
        <translation>Agrupar estas por tema</translation>
    </message>
    <message>
        <source>Find Near Duplicates Among These</source>
        <translation>Buscar casi duplicadas entre estas</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Casi duplicadas</translation>
    </message>
    <message>
        <source>More Like This One</source>
        <translation>Más como esta</translation>
    </message>
    <message>
        <source>Compare by Words</source>
        <translation>Comparar por palabras</translation>
    </message>
    <message>
        <source>Compare by Embeddings…</source>
        <translation>Comparar por embeddings…</translation>
    </message>
    <message>
        <source>Most like “%1”</source>
        <translation>Las más parecidas a «%1»</translation>
    </message>
    <message>
        <source>Embeddings come from a server. Add one under Study ▸ Models first.</source>
        <translation>Los embeddings vienen de un servidor. Añade uno primero en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>Compare by Embeddings</source>
        <translation>Comparar por embeddings</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>The endpoint&apos;s own model</source>
        <translation>El modelo del endpoint</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Modelo de embeddings</translation>
    </message>
    <message>
        <source>The texts of the queries are sent to this server.</source>
        <translation>Los textos de las consultas se envían a este servidor.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>En lugar de</translation>
    </message>
    <message>
        <source>skilled annotators</source>
        <translation>anotadores cualificados</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>expertos</translation>
    </message>
    <message>
        <source>a crowd</source>
        <translation>crowdsourcing</translation>
    </message>
    <message>
        <source>Browse Its Mistakes</source>
        <translation>Explorar sus errores</translation>
    </message>
    <message>
        <source>Serve Them First…</source>
        <translation>Ofrecer primero…</translation>
    </message>
    <message>
        <source>Add Scores…</source>
        <translation>Añadir puntuaciones…</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditar</translation>
    </message>
    <message>
        <source>The mistakes of %1, the worst first</source>
        <translation>Los errores de %1, primero los peores</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>Juez: %1</translation>
    </message>
    <message>
        <source>There is nothing to audit yet. Let a model judge under Study ▸ Models, or export the candidates for a reward model to score, and add its scores here.</source>
        <translation>Aún no hay nada que auditar. Haz que un modelo juzgue en Estudio ▸ Modelos, o exporta las candidatas para que las puntúe un modelo de recompensa y añade aquí sus puntuaciones.</translation>
    </message>
    <message>
        <source>Add Scores</source>
        <translation>Añadir puntuaciones</translation>
    </message>
    <message>
        <source>The two systems side by side</source>
        <translation>Los dos sistemas, lado a lado</translation>
    </message>
    <message>
        <source>Open These in Browse</source>
        <translation>Abrir en Explorar</translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation>Empeoraron</translation>
    </message>
    <message>
        <source>Got better</source>
        <translation>Mejoraron</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Save for LLM Comparator…</source>
        <translation>Guardar para LLM Comparator…</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Sistema base</translation>
    </message>
    <message>
        <source>Where %1 did worse than %2</source>
        <translation>Donde %1 lo hizo peor que %2</translation>
    </message>
    <message>
        <source>Where %1 did better than %2</source>
        <translation>Donde %1 lo hizo mejor que %2</translation>
    </message>
    <message>
        <source>Comparing needs two systems. Import a second one&apos;s responses, or generate them under Study ▸ Models.</source>
        <translation>Para comparar se necesitan dos sistemas. Importa las respuestas de un segundo sistema o genéralas en Estudio ▸ Modelos.</translation>
    </message>
    <message>
        <source>The rankings can&apos;t tell the two apart yet.</source>
        <translation>Los rankings aún no permiten distinguir los dos.</translation>
    </message>
    <message>
        <source>Save for LLM Comparator</source>
        <translation>Guardar para LLM Comparator</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>ninguna puntuación</translation>
    </message>
    <message>
        <source>Highest first by</source>
        <translation>De mayor a menor por</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Orden de la cola</translation>
    </message>
    <message>
        <source>Serve the queries in random order</source>
        <translation>Ofrecer las consultas en orden aleatorio</translation>
    </message>
    <message>
        <source>What is labelled so far is then a fair sample. Any other order biases the figures of an unfinished study.</source>
        <translation>Así, lo anotado hasta el momento es una muestra sin sesgo. Cualquier otro orden sesga las cifras de un estudio sin terminar.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Write the JSON of LLM Comparator. A name that ends in .csv, .md or .tex gets the table of differences in rates instead.</source>
        <translation>Escribe el JSON de LLM Comparator. Si el nombre termina en .csv, .md o .tex, escribe en su lugar la tabla de diferencias de tasas.</translation>
    </message>
    <message>
        <source>An interval that leaves out 0 is unlikely to be chance, but is not corrected for the number of measures. Measures of questions count only the queries where that system asked.</source>
        <translation>Si un intervalo no incluye el 0, es poco probable que la diferencia se deba al azar, pero no se corrige por el número de medidas. Una medida sobre preguntas usa las que hizo cada sistema.</translation>
    </message>
    <message>
        <source>How have kinds of response and annotators&apos; answers shifted?</source>
        <translation>¿Cómo han cambiado los tipos de respuesta y lo que contestan los anotadores?</translation>
    </message>
    <message>
        <source>Wins minus losses</source>
        <translation>Victorias menos derrotas</translation>
    </message>
    <message>
        <source>The winning rate is the share of people whom the judge can replace; 50% or more passes. The advantage is how often the judge is at least as close to the other people as the person it replaces.</source>
        <translation>La tasa de éxito es la proporción de personas a las que el juez puede sustituir, y debe ser del 50&#xa0;% o más para que supere la prueba. La ventaja es la frecuencia con que se acerca a las demás al menos tanto como cada persona.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison that filters support. Compare one of %2 by &lt;, &lt;=, =, &gt;= or &gt;. To search for it as text, put it in quotation marks.</source>
        <translation>«%1» no es una comparación que los filtros reconozcan. Compara uno de %2 con &lt;, &lt;=, =, &gt;= o &gt;. Para buscarlo como texto, ponlo entre comillas.</translation>
    </message>
    <message>
        <source>More of “%1” is neither better nor worse. Choose a measure such as win_rate, solved or f1.</source>
        <translation>Un valor mayor de «%1» no es mejor ni peor. Elige una medida como win_rate, solved o f1.</translation>
    </message>
    <message>
        <source>%3 lacks %L1 of the baseline&apos;s %L2 queries. If that is intended, filter by the system.</source>
        <translation>A %3 le faltan %L1 de las %L2 consultas del sistema base. Si es intencionado, filtra por el sistema.</translation>
    </message>
    <message>
        <source>no query has this measure for both systems</source>
        <translation>ninguna consulta tiene ese valor para ambos sistemas</translation>
    </message>
    <message>
        <source>Queries that have only one of the two systems are left out: %L1.</source>
        <translation>Quedan fuera las consultas que solo tienen uno de los dos sistemas: %L1.</translation>
    </message>
    <message>
        <source>it needs ten queries that both people and the judge labelled</source>
        <translation>se necesitan diez consultas anotadas tanto por personas como por el juez</translation>
    </message>
    <message>
        <source>Win rate at first sight</source>
        <translation>Tasa de victorias a primera vista</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous, and it never asks on a clear one</source>
        <translation>no consta ninguna consulta ambigua, y nunca pregunta en una clara</translation>
    </message>
    <message>
        <source>Queries that were chosen to be served before all others: %L1.</source>
        <translation>Consultas elegidas para ofrecerse antes que todas las demás: %L1.</translation>
    </message>
    <message>
        <source>Model judges are examined with the alternative annotator test with ε = %L1, and their labels join people&apos;s by prediction-powered inference (PPI++).</source>
        <translation>Los modelos jueces se examinan con la prueba del anotador alternativo con ε = %L1, y sus anotaciones se unen a las de las personas mediante inferencia asistida por predicciones (PPI++).</translation>
    </message>
    <message>
        <source>This assumes that the difference is as large as it looks now, but there may be no real difference.</source>
        <translation>Esto supone que la diferencia es tan grande como parece ahora, pero puede que no haya ninguna.</translation>
    </message>
    <message>
        <source>each system needs ten queries where this applies</source>
        <translation>cada sistema necesita diez consultas en las que esto se aplique</translation>
    </message>
    <message>
        <source>name the response by its id, in a column called “candidate”</source>
        <translation>indica la respuesta por su id, en una columna llamada «candidate»</translation>
    </message>
    <message>
        <source>The score “%1” would belong both to the query “%2” and to its candidates. Fill in the candidate, or use another name.</source>
        <translation>La puntuación «%1» pertenecería tanto a la consulta «%2» como a sus candidatas. Rellena la candidata o usa otro nombre.</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>No attribute has a pair to write.</source>
        <translation>Ningún atributo tiene un par que escribir.</translation>
    </message>
    <message>
        <source>double: rankings after the role-play (the default); first: first impressions; score:NAME: that score; contrast: rewrites, in a file for each attribute; contrast:ATTRIBUTE: one of those.</source>
        <translation>double: rankings tras el juego de rol (por defecto); first: primeras impresiones; score:NAME: esa puntuación; contrast: reformulaciones, en un archivo por atributo; contrast:ATTRIBUTE: uno de ellos.</translation>
    </message>
    <message>
        <source>Give one of --judge, --scores and --all-scores.</source>
        <translation>Indica una de estas opciones: --judge, --scores o --all-scores.</translation>
    </message>
    <message>
        <source>Compare every score with the final rankings and the first impressions.</source>
        <translation>Compara cada puntuación con los rankings finales y las primeras impresiones.</translation>
    </message>
    <message>
        <source>Give one of --strategy, --intents, --samples and --contrast.</source>
        <translation>Indica una de estas opciones: --strategy, --intents, --samples o --contrast.</translation>
    </message>
    <message>
        <source>--%1 goes with %2.</source>
        <translation>--%1 se usa con %2.</translation>
    </message>
    <message>
        <source>Have a model write candidates, propose intents, sample answers, or rewrite questions.</source>
        <translation>Hace que un modelo escriba candidatas, proponga intenciones, muestree respuestas o reformule preguntas.</translation>
    </message>
    <message>
        <source>The system name for the new candidates. A query that already has a candidate of that system is left alone. With --contrast, only this system&apos;s questions are rewritten.</source>
        <translation>El nombre del sistema de esas candidatas. Una consulta que ya tenga una se deja como está. Con --contrast, el único sistema cuyas preguntas se reformulan.</translation>
    </message>
    <message>
        <source>Sample this many direct answers. How much they differ becomes the score “disagreement”.</source>
        <translation>Muestrea este número de respuestas directas. Lo que difieren entre sí da la puntuación «disagreement».</translation>
    </message>
    <message>
        <source>Rewrite each question to be better and worse in one of %1.</source>
        <translation>Reformula cada pregunta en una versión mejor y otra peor en uno de estos atributos: %1.</translation>
    </message>
    <message>
        <source>Who checks those rewrites: judge (the same model, and the default) or people.</source>
        <translation>Quién comprueba esas reformulaciones: judge (el mismo modelo, por defecto) o people.</translation>
    </message>
    <message>
        <source>The model that continues one system&apos;s dialogues, as SYSTEM=MODEL, or SYSTEM=MODEL@BASE on another server. Repeat it for each system.</source>
        <translation>El modelo que continúa los diálogos de un sistema, como SYSTEM=MODEL, o SYSTEM=MODEL@BASE en otro servidor. Repítelo para cada sistema.</translation>
    </message>
    <message>
        <source>Another model of the server, to continue all other systems.</source>
        <translation>Otro modelo del servidor, para continuar todos los demás sistemas.</translation>
    </message>
    <message>
        <source>--assistant takes SYSTEM=MODEL or SYSTEM=MODEL@BASE, not “%1”.</source>
        <translation>--assistant admite SYSTEM=MODEL o SYSTEM=MODEL@BASE, no «%1».</translation>
    </message>
    <message>
        <source>The study is set to continue the system “%1” with %2 at %3, but this computer has not approved that address. Approve it under Study ▸ Models, or name a model with --assistant.</source>
        <translation>En el estudio, el sistema «%1» lo continúa %2 en %3, y este equipo no ha aprobado esa dirección. Apruébala en Estudio ▸ Modelos o indica un modelo con --assistant.</translation>
    </message>
    <message>
        <source>--weights takes three numbers from 0 to a million, as in 1,1,0.5: the weights of success and interactivity, and the cost of a thousand tokens.</source>
        <translation>--weights admite tres números de 0 a un millón, como en 1,1,0.5: los pesos del éxito y de la interactividad, y el coste de mil tokens.</translation>
    </message>
    <message>
        <source>Give --threshold, the lowest cosine similarity at which two questions match. The paper&apos;s 0.4 holds only for %1.</source>
        <translation>Indica --threshold, el coseno a partir del cual dos preguntas coinciden. El 0.4 del artículo solo vale para %1.</translation>
    </message>
    <message>
        <source>Score the candidates by one of the published measures of a good question.</source>
        <translation>Puntúa las candidatas con una de las medidas publicadas de una buena pregunta.</translation>
    </message>
    <message>
        <source>Store the scores under this name, to keep them beside an earlier run&apos;s.</source>
        <translation>Guarda las puntuaciones con este nombre, para conservarlas junto a las de una ejecución anterior.</translation>
    </message>
    <message>
        <source>Only this system&apos;s candidates.</source>
        <translation>Solo las candidatas de este sistema.</translation>
    </message>
    <message>
        <source>For multi-turn-reward: the weights of success and interactivity, and the cost of a thousand tokens (1,1,0.5).</source>
        <translation>Para multi-turn-reward: los pesos del éxito y de la interactividad, y el coste de mil tokens (1,1,0.5).</translation>
    </message>
    <message>
        <source>For tool-evaluator: match questions by this model&apos;s embeddings, in place of the judge.</source>
        <translation>Para tool-evaluator: empareja las preguntas por los embeddings de este modelo, en lugar de usar el juez.</translation>
    </message>
    <message>
        <source>That model&apos;s server, if it is not the one of --url.</source>
        <translation>El servidor de ese modelo, si no es el de --url.</translation>
    </message>
    <message>
        <source>The lowest cosine similarity at which two questions match.</source>
        <translation>El coseno a partir del cual dos preguntas coinciden.</translation>
    </message>
    <message>
        <source>In a team of more than %1, compare these annotators in pairs: their names, or all.</source>
        <translation>En un equipo de más de %1 personas, compara por pares a estos anotadores: sus nombres, o all.</translation>
    </message>
    <message>
        <source>Waiting for another import, assignment or merge to finish.</source>
        <translation>Esperando a que termine otra importación, asignación o fusión.</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” were begun by %2 and continued by %3. To measure %2 alone, undo this job and give the system its own endpoint.</source>
        <translation>El sistema «%1» lo empezó %2 y lo continuó %3. Para medir solo %2, deshaz este trabajo y dale al sistema su propio endpoint.</translation>
    </message>
    <message>
        <source>a rewrite is empty, or repeats another wording</source>
        <translation>una reformulación está vacía o repite otra redacción</translation>
    </message>
    <message>
        <source>candidate %1</source>
        <translation>candidata %1</translation>
    </message>
    <message>
        <source>Annotators check the rewrites by rating them, so the study needs a scale about each candidate with the id “%1”. Add the preset “Six attributes of a good question” under Study ▸ Questions, or add the question with “secondturn setup”.</source>
        <translation>Los anotadores comprueban las reformulaciones valorándolas, así que el estudio necesita una escala sobre cada candidata con el id «%1». Añade la plantilla «Seis atributos de una buena pregunta aclaratoria» en Estudio ▸ Preguntas, o añade la pregunta con «secondturn setup».</translation>
    </message>
    <message>
        <source>A team of more than %1 has too many pairs to show. The Annotators charts compare each person with the rest.</source>
        <translation>Un equipo de más de %1 personas tiene demasiados pares para mostrarlos. «Anotadores» compara a cada persona con el resto.</translation>
    </message>
    <message>
        <source>In a team of more than %1, a pair is compared when you ask for it. Choose two annotators who share work.</source>
        <translation>En un equipo de más de %1 personas, un par se compara cuando lo pides. Elige dos anotadores con trabajo en común.</translation>
    </message>
    <message>
        <source>Shared labels of %1</source>
        <translation>Anotaciones en común de %1</translation>
    </message>
    <message>
        <source>The other annotator</source>
        <translation>El otro anotador</translation>
    </message>
    <message>
        <source>Which measure follows the labels?</source>
        <translation>¿Qué medida sigue a las anotaciones?</translation>
    </message>
    <message>
        <source>Share of pairs ordered as the labels do, 95% interval</source>
        <translation>Proporción de pares ordenados como en las anotaciones, intervalo del 95 %</translation>
    </message>
    <message>
        <source>50% is chance, and equal scores count as half. Each score is checked only on the pairs that it covers, so two scores may be based on different queries.</source>
        <translation>El 50 % es azar, y las puntuaciones iguales cuentan la mitad. Cada puntuación se mide en los pares que cubre, así que dos de ellas pueden basarse en consultas distintas.</translation>
    </message>
    <message>
        <source>first impressions</source>
        <translation>primeras impresiones</translation>
    </message>
    <message>
        <source>How often does each tell two candidates apart?</source>
        <translation>¿Con qué frecuencia distingue cada una entre dos candidatas?</translation>
    </message>
    <message>
        <source>Share of ranked pairs with different scores, 95% interval</source>
        <translation>Proporción de pares ordenados con puntuaciones distintas, intervalo del 95 %</translation>
    </message>
    <message>
        <source>A score that often ties stays near 50% agreement, however right it is on the other pairs.</source>
        <translation>Una puntuación que empata a menudo se queda cerca del 50 % de acuerdo, por mucho que acierte en los demás pares.</translation>
    </message>
    <message>
        <source>%1 (less is better)</source>
        <translation>%1 (menos es mejor)</translation>
    </message>
    <message>
        <source>No final ranking decides a pair that has scores.</source>
        <translation>Ningún ranking final decide un par con puntuaciones.</translation>
    </message>
    <message>
        <source>No score agrees with the final rankings clearly more often than chance.</source>
        <translation>Ninguna puntuación coincide con los rankings finales claramente más de lo esperable por azar.</translation>
    </message>
    <message>
        <source>These scores agree with the final rankings more often than chance: %1. The intervals are not corrected for the number of scores.</source>
        <translation>Estas puntuaciones coinciden con los rankings finales más de lo esperable por azar: %1. Los intervalos no están corregidos por el número de puntuaciones.</translation>
    </message>
    <message>
        <source>These first figures are based on %L1% of the queries. The rest are being read.</source>
        <translation>Estas primeras cifras se basan en el %L1 % de las consultas. Se está leyendo el resto.</translation>
    </message>
    <message>
        <source>Only the first %1 values of “%2”, by the alphabet, are grouped.</source>
        <translation>Solo se agrupan los primeros %1 valores de «%2», por orden alfabético.</translation>
    </message>
    <message>
        <source>All scores, side by side</source>
        <translation>Todas las puntuaciones, lado a lado</translation>
    </message>
    <message>
        <source>a model to judge them</source>
        <translation>un modelo como juez</translation>
    </message>
    <message>
        <source>two or more intents</source>
        <translation>dos o más intenciones</translation>
    </message>
    <message>
        <source>a reply under each intent, or a model to give it</source>
        <translation>una réplica para cada intención, o un modelo que la dé</translation>
    </message>
    <message>
        <source>replies that all begin with yes or no, or a model to read them</source>
        <translation>réplicas que empiecen todas por sí o no, o un modelo que las lea</translation>
    </message>
    <message>
        <source>The expected question and tool calls (ToolEvaluator)</source>
        <translation>La pregunta y las llamadas a herramientas esperadas (ToolEvaluator)</translation>
    </message>
    <message>
        <source>Expected information gain</source>
        <translation>Ganancia de información esperada</translation>
    </message>
    <message>
        <source>How evenly yes and no divide the intents (UoT)</source>
        <translation>Equilibrio con que el sí y el no dividen las intenciones (UoT)</translation>
    </message>
    <message>
        <source>Multi-turn reward (CollabLLM)</source>
        <translation>Recompensa multiturno (CollabLLM)</translation>
    </message>
    <message>
        <source>Preferences drawn out (UserBench)</source>
        <translation>Preferencias averiguadas (UserBench)</translation>
    </message>
    <message>
        <source>The name “%1” has a meaning of its own. Choose another.</source>
        <translation>El nombre «%1» tiene un significado propio. Elige otro.</translation>
    </message>
    <message>
        <source>a model&apos;s first response (generate candidates to get one)</source>
        <translation>la primera respuesta de un modelo, que se obtiene al generar</translation>
    </message>
    <message>
        <source>an expected_question in the intent&apos;s meta (import NoisyToolBench&apos;s files to get one)</source>
        <translation>una expected_question en el campo meta de la intención, que se obtiene al importar los archivos de NoisyToolBench</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Facilidad</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevancia</translation>
    </message>
    <message>
        <source>Avoiding bias</source>
        <translation>Ausencia de sesgo</translation>
    </message>
    <message>
        <source>The same model, as a judge</source>
        <translation>El mismo modelo, como juez</translation>
    </message>
    <message>
        <source>The annotators</source>
        <translation>Los anotadores</translation>
    </message>
    <message>
        <source>Rewrites that differ in: %1</source>
        <translation>Reformulaciones que difieren en: %1</translation>
    </message>
    <message>
        <source>no annotator or judge has checked it yet</source>
        <translation>ningún anotador ni juez lo ha comprobado aún</translation>
    </message>
    <message>
        <source>the check ranked the two rewrites the other way round</source>
        <translation>la comprobación las puso en el orden inverso</translation>
    </message>
    <message>
        <source>the simulated user gave the answer away</source>
        <translation>el usuario simulado reveló la respuesta</translation>
    </message>
    <message>
        <source>a rival question was not played under this intent</source>
        <translation>una pregunta rival no se jugó con esta intención</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” are continued by %2.</source>
        <translation>El sistema «%1» lo continúa %2.</translation>
    </message>
    <message>
        <source>Stored as the scores: %1</source>
        <translation>Se guardó en las puntuaciones: %1</translation>
    </message>
    <message>
        <source>The study has no rewrites. Make some with “secondturn generate --contrast ATTRIBUTE”.</source>
        <translation>El estudio no tiene reformulaciones. Crea algunas con «secondturn generate --contrast ATTRIBUTE».</translation>
    </message>
    <message>
        <source>Every recorded dialogue, for a model to score</source>
        <translation>Todos los diálogos grabados, para que los puntúe un modelo</translation>
    </message>
    <message>
        <source>Every query, for a model to score</source>
        <translation>Todas las consultas, para que las puntúe un modelo</translation>
    </message>
    <message>
        <source>The rule, the minimum margin and one pair per judgment apply only to formats that hold pairs. The format sft also takes a score as its rule.</source>
        <translation>La regla, el margen mínimo y un par por juicio solo se aplican a los formatos con pares. El formato sft también admite una puntuación como regla.</translation>
    </message>
    <message>
        <source>This rule uses no rankings, so the options on judgments, annotators and sources don&apos;t apply to it.</source>
        <translation>Esta regla no usa rankings, así que no se le aplican las opciones de juicios, anotadores y fuentes.</translation>
    </message>
    <message>
        <source>Dialogues with a score: %L1, on %L2 of %L3 queries</source>
        <translation>Diálogos con puntuación: %L1, en %L2 de %L3 consultas</translation>
    </message>
    <message>
        <source>The dialogues were chosen by the score “%1”, not by anyone&apos;s labels. A task&apos;s best dialogue may still be bad.</source>
        <translation>Los diálogos se eligieron por la puntuación «%1», no por las anotaciones de nadie. Aun el mejor de una tarea puede ser malo.</translation>
    </message>
    <message>
        <source>These queries have no rewrites for this attribute. Make some with “secondturn generate --contrast %1”.</source>
        <translation>Estas consultas no tienen reformulaciones para este atributo. Crea algunas con «secondturn generate --contrast %1».</translation>
    </message>
    <message>
        <source>The rewrites are model-written. A pair with 0 votes was checked only by a model, not by an annotator.</source>
        <translation>Las reformulaciones las escribió un modelo. Un par con 0 votos lo comprobó un modelo, y ningún anotador.</translation>
    </message>
    <message>
        <source>this query has no intent with the id “%1”</source>
        <translation>esta consulta no tiene ninguna intención con el id «%1»</translation>
    </message>
    <message>
        <source>a row that names an intent must name a candidate too</source>
        <translation>una fila que nombra una intención debe nombrar también una candidata</translation>
    </message>
    <message>
        <source>On the query “%2”, the score “%1” would belong both to a candidate and to its dialogues. Use another name.</source>
        <translation>En la consulta «%2», la puntuación «%1» pertenecería tanto a una candidata como a sus diálogos. Usa otro nombre.</translation>
    </message>
    <message>
        <source>Stored the score “%4” for %L1 dialogues, %L2 candidates and %L3 queries.</source>
        <translation>Se guardó la puntuación «%4» para %L1 diálogos, %L2 candidatas y %L3 consultas.</translation>
    </message>
    <message>
        <source>The score “%1” was made by “%2”, and scores made in different ways must not be mixed. Store the new scores under another name with --as, or undo the earlier job.</source>
        <translation>La puntuación «%1» la generó «%2», y las dos no deben mezclarse. Guarda esta con otro nombre mediante --as, o deshaz aquel trabajo.</translation>
    </message>
    <message>
        <source>Finding the queries…</source>
        <translation>Buscando las consultas…</translation>
    </message>
    <message>
        <source>The figures have changed since they were shown. Look at them again.</source>
        <translation>Las cifras han cambiado desde que se mostraron. Vuelve a mirarlas.</translation>
    </message>
    <message>
        <source>Measure questions, without a model</source>
        <translation>Medir preguntas, sin modelo</translation>
    </message>
    <message>
        <source>Measure questions, with a model</source>
        <translation>Medir preguntas, con un modelo</translation>
    </message>
    <message>
        <source>Rewrite questions, better and worse</source>
        <translation>Reformular preguntas, a mejor y a peor</translation>
    </message>
    <message>
        <source>Weight of success</source>
        <translation>Peso del éxito</translation>
    </message>
    <message>
        <source>Weight of interactivity</source>
        <translation>Peso de la interactividad</translation>
    </message>
    <message>
        <source>Cost of 1,000 tokens</source>
        <translation>Coste de 1000 tokens</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>%L1 without a disagreement</source>
        <translation>Sin desacuerdo: %L1</translation>
    </message>
    <message>
        <source>%L1 with a disagreement</source>
        <translation>Con desacuerdo: %L1</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Elegir según</translation>
    </message>
    <message>
        <source>%1 can&apos;t be started. Install SecondTurn again.</source>
        <translation>No se puede iniciar %1. Vuelve a instalar SecondTurn.</translation>
    </message>
    <message>
        <source>The study&apos;s annotators changed while it was being read. Try again.</source>
        <translation>Los anotadores del estudio cambiaron mientras se leía. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>You can open a mark&apos;s queries once the whole study has been read.</source>
        <translation>Podrás abrir las consultas de una marca cuando se haya leído todo el estudio.</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Todas las traducciones las hizo un modelo y ningún hablante nativo las ha revisado. El texto de la demostración lo escribió un modelo y sus etiquetas son simuladas.</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Solo para las pantallas de los anotadores</translation>
    </message>
    <message>
        <source>The annotator to accept.</source>
        <translation>El anotador que se acepta.</translation>
    </message>
</context>
</TS>
