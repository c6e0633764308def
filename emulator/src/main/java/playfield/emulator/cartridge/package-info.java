/** The cartridge slot, and the circuits that switch a cartridge's banks. */
package playfield.emulator.cartridge;
