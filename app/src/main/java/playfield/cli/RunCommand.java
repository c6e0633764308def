package playfield.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Segment;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.workspace.batch.BatchRun;
import playfield.workspace.batch.Limits;
import playfield.workspace.batch.Outcome;
import playfield.workspace.capture.Trace;
import playfield.workspace.capture.WavRecorder;
import playfield.workspace.checks.Checks;
import playfield.workspace.debug.Place;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.launch.InputFiles;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.MachineKind;

@Command(
        name = "run",
        description = "Assembles a program if it needs that, and runs it with no window.",
        footer = "%nAn ADDR is $2000, 0x2000, 8192, a symbol, or a sum such as screen+40.")
final class RunCommand extends Subcommand {
    @Mixin
    private LaunchOptions launching = new LaunchOptions();

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames (default: 3000).")
    private @Nullable Long frames;

    @Option(names = "--cycles", paramLabel = "N", description = "Stop after N cycles (default on bare: 200 million).")
    private @Nullable Long cycles;

    @Option(names = "--until", paramLabel = "ADDR", description = "Stop before the instruction there.")
    private @Nullable String until;

    @Option(names = "--warm-up", paramLabel = "N", description = "Run N frames before counting and timing begin.")
    private @Nullable Long warmUp;

    @Option(names = "--input", paramLabel = "FILE", description = "Replay keys and joysticks from a recording.")
    private @Nullable Path input;

    @Option(names = "--wav", paramLabel = "FILE", description = "Write the sound, at 48 kHz.")
    private @Nullable Path wav;

    @Option(names = "--trace", paramLabel = "FILE", description = "Write each instruction; - is standard output.")
    private @Nullable Path trace;

    @Option(names = "--check", description = "Turn the run-time checks on; each finding names its source line.")
    private boolean check;

    @Mixin
    private RunReport report = new RunReport();

    private boolean foundFault;

    @Override
    public Integer call() throws CommandFailure, LaunchException {
        requireCount("--frames", frames);
        requireCount("--cycles", cycles);
        requireCount("--warm-up", warmUp);
        Optional<Launch> wanted = launching.launch(this);
        if (wanted.isEmpty()) {
            return Main.FAILED;
        }
        Launch launch = wanted.get();
        SourceMap source = launch.sourceMap();
        Optional<Place> stop =
                Optional.ofNullable(until).map(text -> Place.read(source, names -> address("--until", text, names)));
        List<Range> dumps = report.dumps(this, source);
        refuseToOverwrite(launching.inputs(launch, input), wav, trace, report.screenshot());
        if (check
                && source.program()
                        .filter(build -> !(build instanceof ImportedBuild))
                        .isEmpty()) {
            throw misuse("--check holds a program to its source, so it needs a Project or a .asm file");
        }
        Machine machine = launch.boot();
        refuseWhatIsMissing(launch.machine());
        var run = new BatchRun(machine);
        stop.ifPresent(place -> run.stopOnlyIf(() -> place.isShownIn(source.in(machine))));
        OptionalInt address = stop.stream().mapToInt(Place::address).findFirst();
        Outcome outcome = run(run, launch, machine, new Limits(optional(frames), optional(cycles), address));
        report.print(this, machine, dumps, outcome);
        if (outcome.end() == Outcome.End.JAMMED) {
            throw new CommandFailure("the CPU jammed on the opcode " + Notation.hex(machine.peek(machine.pc()), 2)
                    + " at " + source.in(machine).placeOf(machine.pc()));
        }
        if (stop.isPresent() && outcome.end() != Outcome.End.ARRIVED) {
            throw new CommandFailure("`" + until + "` was not reached: "
                    + (outcome.end() == Outcome.End.RETURNED ? "the program returned" : "the run ended") + " after "
                    + Notation.count(outcome.cycles(), "cycle"));
        }
        return foundFault ? Main.FAILED : Main.DONE;
    }

    private Outcome run(BatchRun run, Launch launch, Machine machine, Limits limits)
            throws CommandFailure, LaunchException {
        if (input != null) {
            run.play(InputFiles.recording(input));
        }
        if (check) {
            run.follow(launch, checks(launch, machine));
        }
        if (warmUp != null) {
            run.run(Limits.ofFrames(warmUp));
        }
        if (trace == null) {
            return recorded(run, limits);
        }
        try (Writer out = trace.equals(STANDARD_OUTPUT) ? null : Files.newBufferedWriter(trace)) {
            run.observe(new Trace(machine, launch.cpu(), out == null ? out() : out));
            return recorded(run, limits);
        } catch (IOException | UncheckedIOException e) {
            throw cannotWrite(trace, e);
        }
    }

    private Checks checks(Launch launch, Machine machine) {
        SourceMap source = launch.sourceMap();
        var checks = new Checks(machine, () -> source, violation -> {
            foundFault = true;
            violation.lines().forEach(err()::println);
        });
        for (Segment poke : launch.pokes()) {
            IntStream.range(poke.address(), poke.address() + poke.bytes().size())
                    .forEach(checks::poked);
        }
        return checks;
    }

    private Outcome recorded(BatchRun run, Limits limits) throws CommandFailure {
        if (wav == null) {
            return run.run(limits);
        }
        try (var recorder = new WavRecorder()) {
            run.listen(recorder::add);
            Outcome outcome = run.run(limits);
            recorder.save(binary(wav));
            return outcome;
        } catch (IOException e) {
            throw cannotWrite(wav, e);
        }
    }

    private void refuseWhatIsMissing(MachineKind machine) {
        if (wasGiven("--check") && !machine.isAtari() && machine != MachineKind.BARE) {
            throw misuse("--check needs an Atari's CPU, and this runs on `" + machine.id() + "`");
        }
        List<String> needScreen = List.of("--frames", "--warm-up", "--input", "--screenshot");
        List<String> needAtari = List.of("--wav", "--screen-text");
        for (String option :
                Stream.concat(needScreen.stream(), needAtari.stream()).toList()) {
            if (wasGiven(option) && !(needAtari.contains(option) ? machine.isAtari() : machine.hasScreen())) {
                throw misuse(option + " needs an Atari, and this runs on `" + machine.id() + "`"
                        + (machine == MachineKind.BARE ? "; `--machine 130xe` chooses one" : ""));
            }
        }
    }

    private void requireCount(String option, @Nullable Long count) {
        if (count != null && count < 0) {
            throw misuse(option + " takes a count from 0, not " + count);
        }
    }

    private static OptionalLong optional(@Nullable Long count) {
        return count == null ? OptionalLong.empty() : OptionalLong.of(count);
    }
}
