/** Turns placed statements into bytes, and checks all that needs final addresses. */
package playfield.assembler.patch;
