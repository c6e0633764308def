/** The way in: {@link playfield.assembler.Assembler} runs the passes over a request and gives a Build. */
package playfield.assembler;
