/** Gives each kept Section an address. */
package playfield.assembler.place;
