// What the engine sends. engine/scene.hpp and engine/request.hpp write it.

/** @typedef {Record<string, string>} Address the settings after the # */
/** @typedef {{name: string, piece: string, text: string, marks: string, label: string, colour: string}} Square */
/** @typedef {[number, number, number, number, string, string]} Line from a row and column to another, a CSS class, and any colour */
/** @typedef {{action: string, label: string, enabled: boolean, key: string, leap: boolean}} Button */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {"menu" | "checkbox" | "number"} kind
 * @property {string} value
 * @property {[string, string][]} options values and labels
 * @property {string[]} clears keys that leave the address when this one changes
 * @property {boolean} enabled
 */

/**
 * @typedef {object} Progress
 * @property {number} step
 * @property {number} furthest
 * @property {string} label
 * @property {[number, number, number][]} ranges a step, and the least and greatest value since the one before
 * @property {number} unit of those values
 * @property {string} caption
 */

/**
 * @typedef {object} Thumbnail
 * @property {number} number
 * @property {string} label
 * @property {boolean} faulty
 * @property {number} rows
 * @property {number} cols
 * @property {[number, number][]} dots
 * @property {Line[]} lines
 */

/**
 * @typedef {object} Scene
 * @property {Address} address
 * @property {string} error what was wrong with the request, if anything
 * @property {number} rows
 * @property {number} cols
 * @property {Square[]} squares
 * @property {Line[]} lines
 * @property {string} message
 * @property {string} tone
 * @property {[string, string][]} facts
 * @property {Button[]} buttons
 * @property {Setting[]} settings
 * @property {Address} implied what joins the address when any setting changes
 * @property {string} [warning]
 * @property {boolean} [playable] whether a click on a square is a move
 * @property {boolean} [crossable] whether squares can be crossed out
 * @property {number} [firstColumn] the number by which pasted text calls file a
 * @property {boolean} [busy] whether the address's step is still ahead
 * @property {Progress} [progress]
 * @property {{key: string, chosen: number, groups: [string, Thumbnail[]][]}} [gallery]
 * @property {boolean} [exportable]
 * @property {string} [unavailable] why it is not
 * @property {string} [file] an export
 */

export {};
