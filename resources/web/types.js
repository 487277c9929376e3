// The shapes of what the server sends and takes. server/api writes them.

/**
 * @typedef {string | any[]} RichNode  Text, or a list of a kind and its children.
 * @typedef {{text: string, nodes?: RichNode[]}} Rich
 * @typedef {{role: string, caption: string, content: Rich, calls: string[]}} Message
 * @typedef {{id: string, text: string}} Choice
 * @typedef {{text: string, invitation: string}} Box
 * @typedef {{text: string, marked?: boolean, start?: number, end?: number}} Piece
 * @typedef {Rich & {pieces?: Piece[], context: Rich, tools: string, history: Message[], labels: string[]}} Query
 * @typedef {{caption: string, goal: Rich, answers: string, writing: boolean, canChange: boolean}} Intent
 * @typedef {Choice & {key: string, explanation: string, chosen: boolean}} Tag
 * @typedef {{levels: {text: string, chosen: boolean}[], groups: {heading: string, tags: Tag[]}[]}} Tagging
 * @typedef {{reply: ?string, side: Message[], provenance: string}} Turn
 * @typedef {Choice & {done: boolean, canVisit: boolean, explanation: string}} Step
 * @typedef {{do: string, [key: string]: unknown}} Action
 */

/**
 * @typedef {object} Card
 * @property {string} letter
 * @property {string} position
 * @property {string} summary
 * @property {Message} response
 * @property {Turn[]} turns
 * @property {string} ending
 * @property {boolean} active
 * @property {boolean} highlighted
 * @property {?Box} box
 * @property {boolean} offersEnding
 * @property {{do: string, text: string}[]} hints
 * @property {string} leakWarning
 * @property {?string} stream
 * @property {string} liveProblem
 * @property {string} outcomeQuestion
 * @property {boolean} acceptsOutcome
 * @property {?string} outcome
 * @property {number} place
 * @property {string} pick
 * @property {?string} kind
 * @property {string[]} faults
 * @property {Record<string, number>} ratings
 */

/**
 * @typedef {object} Question
 * @property {number} place
 * @property {string} heading
 * @property {string} aside
 * @property {boolean} active
 * @property {{text: string, key: string, chosen: boolean}[]} options
 * @property {?Box} box
 */

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {'read' | 'first-impression' | 'role-play' | 'rank'} step
 * @property {Step[]} steps
 * @property {string} revising
 * @property {string} tip
 * @property {Query} query
 * @property {boolean} longBrief
 * @property {?Intent} intent
 * @property {?Tagging} tagging
 * @property {Card[]} cards
 * @property {number} activeCard
 * @property {(Choice & {question: string})[]} rubric
 * @property {Question[]} questions
 * @property {boolean} answering
 * @property {boolean} playing
 * @property {boolean} ranking
 * @property {boolean} allBad
 * @property {string} note
 * @property {?string} flag
 * @property {string} skipping
 * @property {string} blocker
 * @property {string} doubt
 * @property {string} advance
 * @property {boolean} canGoBack
 * @property {boolean} unsubmittedChanges
 */

/**
 * @typedef {object} State
 * @property {number} seq
 * @property {number} heartbeat  In milliseconds.
 * @property {string} annotator
 * @property {{done: number, total: ?number, text: string}} progress
 * @property {boolean} canUndo
 * @property {?Task} task
 * @property {string} [problem]
 * @property {{kind: string, title: string, text: string, url: string}} [ending]
 * @property {RichNode[]} [feedback]
 */

/**
 * @typedef {{idParameter: string, consent: RichNode[], refusal: string}} Welcome
 * @typedef {{guidelines: RichNode[], tags: {text: string, explanation: string}[]}} Guidelines
 * @typedef {{id: string, query: string, intent: string, state: string}} EarlierTask
 */

/**
 * @typedef {object} Texts
 * @property {string} language
 * @property {string} direction
 * @property {Choice[]} languages
 * @property {Record<string, string>} words
 * @property {(Choice & {asks: boolean})[]} kinds
 * @property {Choice[]} faults
 * @property {Choice[]} outcomes
 * @property {string[]} reasons
 */

export {};
