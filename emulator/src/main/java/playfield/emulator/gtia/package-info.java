/** GTIA: players, missiles, priority, collisions and the finished picture. */
package playfield.emulator.gtia;
