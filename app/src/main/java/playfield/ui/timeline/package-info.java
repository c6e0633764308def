/** The machine's past: a timeline to scrub, and the instructions that led to a stop. */
package playfield.ui.timeline;
