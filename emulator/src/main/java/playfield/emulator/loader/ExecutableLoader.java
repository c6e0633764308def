package playfield.emulator.loader;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import playfield.emulator.core.CpuMachine;
import playfield.emulator.cpu.Cpu;
import playfield.emulator.machine.Stop;
import playfield.emulator.media.Executable;
import playfield.emulator.media.Executable.Segment;
import playfield.emulator.sio.FastSio;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Takes over when the OS first asks for the boot disk, by which time the OS has set itself up and opened the screen.
 * Each INITAD routine, and at last the program, is called with a return address where a trap waits.
 */
public final class ExecutableLoader implements Stateful {
    /** Where routines return to. Nothing is mapped there, so no program has code or data in the way. */
    private static final int RETURN_ADDRESS = 0xD7F0;

    /** Where DOSVEC leads. */
    private static final int EXIT_ADDRESS = 0xD7F1;

    private static final int BOOT = 0x0009;
    private static final int DOSVEC = 0x000A;
    private static final int DOSINI = 0x000C;
    private static final int COLDST = 0x0244;
    private static final int RUNAD = 0x02E0;
    private static final int INITAD = 0x02E2;
    private static final int JMP = 0x4C;
    private static final int IDLE_LOOP = 0x01FD;
    private static final long NOT_STARTED = -1;

    private final CpuMachine machine;
    private @Nullable Executable program;
    private LoadOptions options = LoadOptions.NONE;
    private int nextSegment;
    private boolean running;
    private long startedAt;

    public ExecutableLoader(CpuMachine machine) {
        this.machine = machine;
        machine.setTrap(RETURN_ADDRESS, this::resume);
        machine.setTrap(EXIT_ADDRESS, this::exit);
    }

    /** Gives it the program to load when the machine boots. */
    public void insert(Executable executable, LoadOptions loadOptions) {
        program = executable;
        options = loadOptions;
        nextSegment = 0;
        running = false;
        startedAt = NOT_STARTED;
    }

    /** The cycle at which the executable first got control, once it has; zero with no executable. */
    public OptionalLong startedAt() {
        return startedAt == NOT_STARTED ? OptionalLong.empty() : OptionalLong.of(startedAt);
    }

    /** Leaves the OS as a DOS does once it has booted, and loads up to the first routine that must run. */
    public Stop boot() {
        machine.poke(COLDST, 0);
        machine.poke(BOOT, 1);
        pokeWord(DOSINI, FastSio.KNOWN_RTS);
        pokeWord(DOSVEC, EXIT_ADDRESS);
        if (program != null) {
            pokeWord(RUNAD, program.segments().get(0).first());
        }
        machine.cpu().setS(0xFF);
        machine.cpu().setP(0);
        startedAt = machine.cycles();
        resume();
        return Stop.PROGRAM_STARTED;
    }

    private @Nullable Stop resume() {
        if (program == null) {
            return null;
        }
        if (running) {
            idle();
            return Stop.PROGRAM_RETURNED;
        }
        while (nextSegment < program.segments().size()) {
            Segment segment = program.segments().get(nextSegment++);
            pokeWord(INITAD, 0);
            for (int address = segment.first(); address <= segment.last(); address++) {
                machine.poke(address, program.byteAt(segment, address));
            }
            if (word(INITAD) != 0) {
                call(word(INITAD));
                return null;
            }
        }
        running = true;
        options.pokes().forEach(machine::poke);
        call(options.start().orElse(word(RUNAD)));
        return null;
    }

    /** An INITAD routine that leaves for DOS, as a failed check of the machine does, abandons the rest of the file. */
    private @Nullable Stop exit() {
        running = true;
        return resume();
    }

    private void call(int address) {
        Cpu cpu = machine.cpu();
        for (int shift = 8; shift >= 0; shift -= 8) {
            machine.poke(0x100 + cpu.s(), (RETURN_ADDRESS - 1) >> shift & 0xFF);
            cpu.setS(cpu.s() - 1);
        }
        cpu.setPc(address);
    }

    /** There is no DOS to go back to, so the CPU waits in a loop at the top of the stack, and interrupts go on. */
    private void idle() {
        machine.poke(IDLE_LOOP, JMP);
        pokeWord(IDLE_LOOP + 1, IDLE_LOOP);
        machine.cpu().setS(IDLE_LOOP - 1);
        machine.cpu().setPc(IDLE_LOOP);
    }

    private int word(int address) {
        return machine.peek(address) | machine.peek(address + 1) << 8;
    }

    private void pokeWord(int address, int value) {
        machine.poke(address, value & 0xFF);
        machine.poke(address + 1, value >> 8);
    }

    @Override
    public void exchange(State state) {
        program = Executable.exchange(state, program);
        nextSegment = state.within(
                "nextSegment",
                nextSegment,
                0,
                program == null ? 0 : program.segments().size());
        running = state.value("running", running);
        startedAt = state.within("startedAt", startedAt, NOT_STARTED, state.now());
    }
}
