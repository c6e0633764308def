/** Finds a layout where first fit finds none, or shows that there is none. It knows sizes and addresses, not Sections. */
package playfield.assembler.solve;
