/** Source text, where it comes from, and positions in it. */
package playfield.assembler.source;
