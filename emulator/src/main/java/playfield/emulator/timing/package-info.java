/** The machine's clock, and how a chip asks for a cycle or pulls the interrupt line. */
package playfield.emulator.timing;
