package playfield.workspace.history;

import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.emulator.machine.Machine;

/** The step that a machine has just taken: an instruction, the entry into an interrupt, or a trap of the emulator's. */
public final class Executed {
    static final int MOST_ACCESSES = 16;

    private final Machine machine;
    private final CallStack calls;
    private final Mapping.Reader switches;
    private final @Nullable Opcode[] opcodes;

    final int[] addresses = new int[MOST_ACCESSES];
    final int[] values = new int[MOST_ACCESSES];
    final boolean[] writes = new boolean[MOST_ACCESSES];
    final long[] cycles = new long[MOST_ACCESSES];
    int accesses;
    long moment;
    Mapping mapping = Mapping.NONE;
    int address;
    long startCycle;
    long endCycle;
    int depthBefore;
    int depthAfter;
    boolean isNew;
    boolean resumed;

    @Nullable
    String interrupt;

    CallStack.@Nullable Frame ended;

    Executed(Machine machine, CallStack calls, Mapping.Reader switches, @Nullable Opcode[] opcodes) {
        this.switches = switches;
        this.machine = machine;
        this.calls = calls;
        this.opcodes = opcodes;
    }

    /** The machine, just after the step. In a replay it is a spare one. */
    public Machine machine() {
        return machine;
    }

    /** The calls and interrupts that are open after the step. */
    public CallStack calls() {
        return calls;
    }

    /** The moment just before the step; the next one is just after it. */
    public long moment() {
        return moment;
    }

    /** Where the program counter was. */
    public int address() {
        return address;
    }

    /** What the addresses meant as the step began. */
    public Mapping mapping() {
        return mapping;
    }

    /** What they mean for the next. */
    public Mapping mappingAfter() {
        return switches.read();
    }

    /** Null for an interrupt, a trap, or a byte that the assembler has no name for. */
    public @Nullable Opcode opcode() {
        return interrupt != null || accesses == 0 ? null : opcodes[values[0]];
    }

    /** The name of the interrupt that was entered, such as {@code dli}. */
    public @Nullable String interrupt() {
        return interrupt;
    }

    /** Whether the emulator stood in for a routine of the OS, in no time. */
    public boolean isTrap() {
        return accesses == 0;
    }

    public Flow flow() {
        Opcode opcode = opcode();
        if (opcode == null) {
            return isTrap() ? Flow.RETURN : Flow.NEXT;
        }
        Flow flow = opcode.mnemonic().flow();
        if (flow == Flow.CALL && opcode.mode() == Mode.REGISTER && depthAfter <= depthBefore) {
            // The 1802's `sep` also serves to return and to jump.
            return depthAfter < depthBefore ? Flow.RETURN : Flow.JUMP;
        }
        return flow;
    }

    /** Whether it ended an interrupt, and so came back to an instruction that had been reached before. */
    public boolean resumed() {
        return resumed;
    }

    /** The outermost call or interrupt that it ended. */
    public CallStack.@Nullable Frame ended() {
        return ended;
    }

    /** The call or interrupt that it is part of, as the steps that enter and leave one are. */
    public CallStack.@Nullable Frame frame() {
        return ended != null ? ended : calls.top();
    }

    /** Whether it has not been taken before, as it has when the past is run again. */
    public boolean isNew() {
        return isNew;
    }

    public long startCycle() {
        return startCycle;
    }

    /** The machine cycle at which the next step starts. */
    public long endCycle() {
        return endCycle;
    }

    /** The cycles in which the CPU was held, by DMA or WSYNC. */
    public int stolenCycles() {
        return (int) (endCycle - startCycle) - accesses;
    }

    /** {@link Machine#stackDepth} before the step. */
    public int depthBefore() {
        return depthBefore;
    }

    public int depthAfter() {
        return depthAfter;
    }

    /** The CPU's own cycles. Each is one bus access, and they are numbered from 0. */
    public int accesses() {
        return accesses;
    }

    public int addressOf(int access) {
        return addresses[access];
    }

    public int valueOf(int access) {
        return values[access];
    }

    public boolean isWrite(int access) {
        return writes[access];
    }

    public long cycleOf(int access) {
        return cycles[access];
    }

    public BusRole roleOf(int access) {
        return BusRole.of(this, access);
    }
}
