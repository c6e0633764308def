package playfield.emulator.antic;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The display list's pointer, its instruction, and the count of rows within that instruction's mode line. */
final class DisplayList implements Stateful {
    /** The pointer counts in its low ten bits only. */
    private static final int COUNTER = 0x3FF;
    // The last cycles in which a write to VSCROL decides whether this row has the interrupt, and whether it is the
    // last.
    private static final int INTERRUPT_DEADLINE = 5;
    private static final int END_DEADLINE = 108;

    private final VideoMemory memory;
    private int pointer;
    private int instruction;
    private int previousInstruction;
    private int row;
    private boolean firstRow;
    private boolean ended = true;
    private boolean waiting;
    private int vscrol;
    private int vscrolForInterrupt;
    private int vscrolForEnd;

    DisplayList(VideoMemory memory) {
        this.memory = memory;
    }

    int pointer() {
        return pointer;
    }

    void setPointer(int address) {
        pointer = address;
    }

    /** Gives the pointer and steps it. */
    int advance() {
        int address = pointer;
        pointer = next(pointer);
        return address;
    }

    private static int next(int address) {
        return (address & ~COUNTER) | ((address + 1) & COUNTER);
    }

    /** The last address that this line may fetch from the list. */
    int lastAddress() {
        return next(next(pointer));
    }

    /** The address that follows the instruction, before cycle 6 fetches it. */
    int peekAddress(boolean instructionStillToFetch) {
        int low = instructionStillToFetch ? next(pointer) : pointer;
        return memory.read(low) | memory.read(next(low)) << 8;
    }

    int instruction() {
        return instruction;
    }

    int row() {
        return row;
    }

    boolean firstRow() {
        return firstRow;
    }

    boolean waiting() {
        return waiting;
    }

    int vscrol() {
        return vscrol;
    }

    void setVscrol(int value, int x) {
        vscrol = value;
        vscrolForInterrupt = x <= INTERRUPT_DEADLINE ? value : vscrolForInterrupt;
        vscrolForEnd = x <= END_DEADLINE ? value : vscrolForEnd;
    }

    void beginLine(boolean dma) {
        vscrolForInterrupt = vscrol;
        vscrolForEnd = vscrol;
        firstRow = ended;
        if (firstRow) {
            previousInstruction = instruction;
            decode(dma);
        } else {
            row = (row + 1) & 0xF;
        }
    }

    /** Looks ahead to the instruction that cycle 1 will fetch. A write in cycle 0 calls for a second look. */
    void decode(boolean dma) {
        if (dma && !waiting) {
            instruction = memory.read(pointer);
        }
        row = Mode.scrollsVertically(instruction) && !Mode.scrollsVertically(previousInstruction) ? vscrol : 0;
    }

    /** The line's shape, for {@link DmaPlan}. */
    int shape() {
        boolean loads = firstRow && Mode.hasPlayfield(instruction) && (instruction & Mode.LOAD) != 0;
        boolean jumps = Mode.of(instruction) == Mode.JUMP && !waiting;
        return DmaPlan.DISPLAYED
                | (instruction & 0x1F)
                | (firstRow ? DmaPlan.FIRST_ROW : 0)
                | (firstRow && !waiting ? DmaPlan.WANTS_INSTRUCTION : 0)
                | (loads || jumps ? DmaPlan.WANTS_ADDRESS : 0);
    }

    boolean mayInterrupt() {
        return (instruction & Mode.INTERRUPT) != 0;
    }

    boolean interrupts() {
        return mayInterrupt() && isLastRow(vscrolForInterrupt);
    }

    /** Whether the next line may begin an instruction, whatever is written to VSCROL. */
    boolean mayEnd() {
        return Mode.scrollsVertically(previousInstruction) || isLastRow(vscrolForEnd);
    }

    void endLine() {
        ended = isLastRow(vscrolForEnd);
        waiting = (instruction & (Mode.LOAD | 0x0F)) == (Mode.LOAD | Mode.JUMP);
    }

    private boolean isLastRow(int scroll) {
        boolean endsRegion = Mode.scrollsVertically(previousInstruction) && !Mode.scrollsVertically(instruction);
        return row == (endsRegion ? scroll : Mode.height(instruction) - 1);
    }

    void beginVerticalBlank() {
        instruction &= ~Mode.LOAD;
        ended = true;
        firstRow = false;
        waiting = false;
    }

    @Override
    public void exchange(State state) {
        pointer = state.bits("pointer", pointer, 16);
        instruction = state.bits("instruction", instruction, 8);
        previousInstruction = state.bits("previousInstruction", previousInstruction, 8);
        row = state.bits("row", row, 4);
        firstRow = state.value("firstRow", firstRow);
        ended = state.value("ended", ended);
        waiting = state.value("waiting", waiting);
        vscrol = state.bits("vscrol", vscrol, 4);
        vscrolForInterrupt = state.bits("vscrolForInterrupt", vscrolForInterrupt, 4);
        vscrolForEnd = state.bits("vscrolForEnd", vscrolForEnd, 4);
    }
}
