package playfield.emulator.machine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.Snapshot;

/**
 * A deterministic computer that pauses between instructions. One thread owns it. Looking at it never disturbs it, and
 * how a run is cut into calls changes nothing.
 */
public interface Machine {
    /** Runs to the first instruction boundary at or after {@code cycle}, unless something stops it sooner. */
    Stop runUntil(long cycle);

    /** Like {@link #runUntil}, but also stops when a frame is finished. */
    Stop runFrameUntil(long cycle);

    /** Runs to the end of the frame. On a machine with no video that never comes, so give it a cycle. */
    default Stop runFrame() {
        return runFrameUntil(Long.MAX_VALUE);
    }

    /** Runs one instruction ({@link Stop#STEPPED}) or enters one interrupt ({@link Stop#INTERRUPTED}). */
    Stop step();

    /** The registers, in the order to show them. */
    List<Register> registers();

    /** The value of the register with that {@link Register#name}. */
    int register(String name);

    void setRegister(String name, int value);

    /** The address of the next instruction. */
    int pc();

    void setPc(int address);

    /** How many bytes are on the stack. It rises in a call or an interrupt and falls on the return. */
    int stackDepth();

    /** The byte that the CPU would read, with no side effect. */
    int peek(int address);

    /** Stores a byte as the CPU would, in no time: ROM keeps its contents, and a chip's register takes effect. */
    void poke(int address, int value);

    /** Machine cycles since power-on, which is also the cycle in which the next instruction starts. */
    long cycles();

    /** The share of {@link #cycles} in which the CPU ran. */
    long cpuCycles();

    /** Instructions run since power-on. Entering an interrupt is not one. */
    long instructions();

    /** Frames finished since power-on. */
    long frames();

    /** Machine cycles in a second of real time. */
    double cyclesPerSecond();

    /**
     * Makes a run stop before the instruction at an address. A run that starts where a breakpoint or a step has just
     * stopped goes on. Breakpoints are no part of a snapshot.
     */
    void setBreakpoint(int address, boolean set);

    void clearBreakpoints();

    /** Sets who is told of everything that happens. With none, the machine runs at full speed. */
    void setObserver(@Nullable Observer observer);

    Snapshot snapshot();

    /** Goes to a snapshot of a machine that was made with the same configuration. */
    void restore(Snapshot snapshot);

    /** The state as a file that every later release opens. */
    byte[] saveState();

    /**
     * Goes to a state from {@link #saveState}.
     *
     * @throws playfield.emulator.state.SaveStateException if it is damaged or of another machine; nothing has changed
     */
    void loadState(byte[] file);

    default Optional<Video> video() {
        return Optional.empty();
    }

    default Optional<Sound> sound() {
        return Optional.empty();
    }

    default Optional<Switches> switches() {
        return Optional.empty();
    }

    default Optional<Controls> controls() {
        return Optional.empty();
    }
}
