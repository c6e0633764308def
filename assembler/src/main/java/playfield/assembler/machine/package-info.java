/** The machine that a Project is built for: its processor, its Regions, and the memory left to place in. */
package playfield.assembler.machine;
