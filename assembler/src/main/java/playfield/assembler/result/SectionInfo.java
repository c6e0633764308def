package playfield.assembler.result;

import java.util.Locale;
import playfield.assembler.source.Span;

/**
 * One Section, Proc or Temporary, and what became of it.
 *
 * @param index its place in {@link Layout#sections()}
 * @param name its first Label with its Proc or Namespace, such as {@code entry.best}
 * @param address where it runs; -1 unless it is {@link State#PLACED} or {@link State#ELSEWHERE}
 * @param storedAddress where the Container holds it; -1 unless it is placed
 * @param hasBytes false if it only reserves memory
 * @param phases the Phases in which it is in memory: those that need it, and those in which a Holder still has it
 * @param bank the state of its Window that shows it, the first for a family; {@link Location#NO_BANK} for ordinary memory
 * @param pane its place in the Target's Panes, or -1
 * @param span the line that opens it
 * @param extent all of its text, to the line that closes it
 */
public record SectionInfo(
        int index,
        String module,
        String name,
        Kind kind,
        State state,
        int address,
        int storedAddress,
        int size,
        boolean zeroPage,
        boolean root,
        boolean pinned,
        boolean movable,
        boolean hasBytes,
        PhaseSet phases,
        int bank,
        int pane,
        Span span,
        Span extent) {
    public enum Kind {
        SECTION,
        PROC,
        TEMPORARY;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum State {
        PLACED,
        /** Nothing reaches it from a Root. */
        DROPPED,
        /** It is kept, and no place could be found for it. */
        UNPLACED,
        /** It has its address in an EEPROM or a memory of words, outside the CPU's. */
        ELSEWHERE
    }

    /** Its name as the map spells it, such as {@code pick.entry.best}. */
    public String fullName() {
        return module + "." + name;
    }

    public boolean isPlaced() {
        return state == State.PLACED;
    }

    public boolean contains(int at) {
        return isPlaced() && at >= address && at < address + size;
    }
}
