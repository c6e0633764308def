/** A seeded random user of the real window, and the watch that is kept on exceptions, stalls and memory meanwhile. */
package playfield.stress.window;
