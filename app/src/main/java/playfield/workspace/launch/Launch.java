package playfield.workspace.launch;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.project.BuiltInSources;

/**
 * One way to run a program. Booting it twice gives two machines in the same state.
 *
 * @param start where to start in place of the entry
 * @param pokes bytes to store after loading and before starting
 */
public record Launch(Program program, Hardware hardware, OptionalInt start, List<Segment> pokes) {
    public Launch {
        pokes = List.copyOf(pokes);
    }

    public MachineKind machine() {
        return requireNonNullElseGet(hardware.machine(), program::usualMachine);
    }

    public Cpu cpu() {
        return requireNonNullElseGet(hardware.cpu(), program::usualCpu);
    }

    /** A machine at the moment that the program first gets control; for a disk or a cartridge, at power-on. */
    public Machine boot() throws LaunchException {
        var machine = new BareMachine(cpuModel());
        segments().forEach(segment -> store(machine, segment));
        pokes.forEach(poke -> store(machine, poke));
        machine.call(entry());
        return machine;
    }

    /** A newly booted machine under a debugger. */
    public Debugger debug() throws LaunchException {
        return new Debugger(boot(), cpu(), sourceMap());
    }

    public SourceMap sourceMap() {
        List<Supplier<Build>> builds = new ArrayList<>();
        program.source().ifPresent(build -> builds.add(() -> build));
        if (machine() != MachineKind.BARE && hardware.osRom().isEmpty()) {
            builds.add(BuiltInSources::os);
        }
        return new SourceMap(builds);
    }

    private CpuModel cpuModel() {
        return cpu().equals(Cpus.WDC_65SC02) ? CpuModel.CMOS_65SC02 : CpuModel.NMOS_6502;
    }

    private List<Segment> segments() {
        return program instanceof Program.RawImage raw
                ? raw.segments()
                : program.source().orElseThrow().segments();
    }

    private int entry() throws LaunchException {
        if (start.isPresent()) {
            return start.getAsInt();
        }
        if (program instanceof Program.RawImage raw) {
            return raw.image().address();
        }
        return program.source()
                .orElseThrow()
                .entry()
                .orElseThrow(() -> new LaunchException("the program has no `entry`, and no other start was given"));
    }

    private static void store(Machine machine, Segment segment) {
        for (int offset = 0; offset < segment.bytes().size(); offset++) {
            machine.poke(segment.address() + offset, segment.bytes().get(offset));
        }
    }
}
