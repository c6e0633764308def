/** Which Sections are in memory together, and the rules that keep code from naming those that are not. */
@NullMarked
package playfield.assembler.phase;

import org.jspecify.annotations.NullMarked;
