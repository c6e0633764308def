/** The KimKlone: a 65C02 whose bus is tampered with to speed up Forth. */
package playfield.emulator.kimklone;
