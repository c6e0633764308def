/** The views of a Build, each worked out from the passes' results when it is first asked for. */
package playfield.assembler.view;
