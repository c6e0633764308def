/** The {@code .cycles} directive: the slowest way between two labels, with the final addresses and branch forms. */
package playfield.assembler.timing;
