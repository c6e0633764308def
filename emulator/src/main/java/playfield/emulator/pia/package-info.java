/** The 6520 PIA, whose ports read the joysticks and switch memory. */
package playfield.emulator.pia;
