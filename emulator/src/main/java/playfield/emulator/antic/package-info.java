/** ANTIC: the beam's clock, the display list, DMA and the playfield that it sends to GTIA. */
package playfield.emulator.antic;
