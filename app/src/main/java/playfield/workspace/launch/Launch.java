package playfield.workspace.launch;

import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Segment;
import playfield.emulator.atari.Atari;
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

    public static Launch of(Program program, Hardware hardware) {
        return new Launch(program, hardware, OptionalInt.empty(), List.of());
    }

    /** For a CPU with a machine of its own, {@code bare} means that machine. */
    public MachineKind machine() {
        MachineKind chosen = hardware.machine();
        return chosen == null || chosen == MachineKind.BARE
                ? MachineKind.around(cpu()).orElseGet(() -> requireNonNullElseGet(chosen, program::usualMachine))
                : chosen;
    }

    public Cpu cpu() {
        return Optional.ofNullable(hardware.cpu())
                .or(() -> program.source().isPresent()
                        ? Optional.empty()
                        : Optional.ofNullable(hardware.machine()).flatMap(MachineKind::ownCpu))
                .orElseGet(program::usualCpu);
    }

    /** A machine at the moment that the program first gets control; for a disk or a cartridge, at power-on. */
    public Machine boot() throws LaunchException {
        return booter().boot();
    }

    /** A newly booted machine under a debugger. */
    public Debugger debug() throws LaunchException {
        Booter booter = booter();
        return new Debugger(booter.boot(), cpu(), sourceMap(), booter::blank);
    }

    /** The disk in a machine's drive as an {@code .atr} file, if a program has written to it. */
    public static Optional<byte[]> changedDisk(Machine machine) {
        return machine instanceof Atari atari ? atari.changedDisk() : Optional.empty();
    }

    public SourceMap sourceMap() {
        boolean ownOs = machine().isAtari() && hardware.osRom().isEmpty();
        return new SourceMap(program.source(), ownOs ? Optional.of(BuiltInSources::os) : Optional.empty());
    }

    private Booter booter() throws LaunchException {
        MachineKind machine = machine();
        if (MachineKind.around(cpu()).isPresent() || machine.ownCpu().isPresent()) {
            if (!machine.ownCpu().equals(Optional.of(cpu()))) {
                throw new LaunchException("the " + machine.label() + " does not take the CPU `" + cpu().name() + "`");
            }
        }
        return machine.isAtari() ? new AtariBooter(this) : new BareBooter(this);
    }

    CpuModel cpuModel() {
        return cpu().equals(Cpus.WDC_65SC02) ? CpuModel.CMOS_65SC02 : CpuModel.NMOS_6502;
    }
}
