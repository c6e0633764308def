/** What one Module declares for the whole program: entries, Slots, the driver and decoders. */
@NullMarked
package playfield.assembler.link;

import org.jspecify.annotations.NullMarked;
