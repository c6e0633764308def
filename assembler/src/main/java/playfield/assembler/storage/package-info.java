/** What each edge loads, and the Frames and Payloads that wait in storage for it. */
@NullMarked
package playfield.assembler.storage;

import org.jspecify.annotations.NullMarked;
