/** The CPU's registers, the beam's position, and the cycles that the last step took. */
package playfield.ui.registers;
