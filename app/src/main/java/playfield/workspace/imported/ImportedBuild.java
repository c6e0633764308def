package playfield.workspace.imported;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Liveness;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Phases;
import playfield.assembler.result.Segment;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;
import playfield.emulator.media.Executable;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;
import playfield.workspace.files.FileProblems;

/** An executable of another assembler's, with whatever its symbol files tell. */
public final class ImportedBuild implements Build {
    private final Views views;
    private final List<Finding> findings;

    private record Views(
            Path executable,
            List<Path> assets,
            Image image,
            List<SourceFile> files,
            List<Segment> segments,
            ImportedLayout layout,
            ImportedCode code,
            ImportedSymbols symbols) {}

    private ImportedBuild(Views views, List<Finding> findings) {
        this.views = views;
        this.findings = List.copyOf(findings);
    }

    /** Never fails: an executable that cannot be read gives an error, and a symbol file a warning. */
    public static ImportedBuild read(Path file) {
        Path executable = file.toAbsolutePath().normalize();
        var sources = new Sources(FileNames.folderOf(executable));
        List<Path> symbolFiles = SymbolFiles.beside(executable);
        Span nowhere = Sources.line(sources.fileOf(symbolFiles.isEmpty() ? executable : symbolFiles.get(0), ""), 1);
        try (InputStream in = Files.newInputStream(executable)) {
            byte[] bytes = in.readNBytes(Medium.MAX_FILE_SIZE + 1);
            var image = new Image(bytes, ((Executable) Medium.open(FileNames.of(executable), bytes)).segments());
            return of(executable, image, SymbolFiles.read(symbolFiles, image, sources), nowhere);
        } catch (IOException | MediaException e) {
            Finding error = Sources.finding(
                    Code.EXECUTABLE_UNREADABLE,
                    "cannot load `" + FileNames.of(executable) + "`: " + FileProblems.cause(e),
                    null);
            return of(
                    executable,
                    new Image(new byte[0], List.of()),
                    new Reading(List.of(), List.of(), List.of(error)),
                    nowhere);
        }
    }

    private static ImportedBuild of(Path executable, Image image, Reading reading, Span nowhere) {
        List<Decoded> pieces = Decoded.of(reading.pieces(), image);
        var stages = new Stages(image, pieces);
        var sections = new Sections(image, stages, pieces, reading.names(), nowhere);
        var code = new ImportedCode(sections, stages.count());
        List<SourceFile> files = Stream.concat(
                        code.all().stream()
                                .flatMap(statement -> Stream.of(statement.outermostSpan(), statement.span())),
                        reading.names().stream().flatMap(name -> Stream.ofNullable(name.definition())))
                .map(Span::file)
                .distinct()
                .toList();
        List<Segment> segments = IntStream.range(0, image.count())
                .mapToObj(segment -> {
                    Range range = image.range(segment);
                    return new Segment(range.first(), image.bytes(segment, range.first(), range.size()));
                })
                .toList();
        return new ImportedBuild(
                new Views(
                        executable,
                        Stream.concat(Stream.of(executable), SymbolFiles.beside(executable).stream())
                                .toList(),
                        image,
                        files,
                        segments,
                        new ImportedLayout(image, stages, sections.all()),
                        code,
                        new ImportedSymbols(reading.names(), code)),
                reading.findings());
    }

    /** The same program with other findings. */
    ImportedBuild with(List<Finding> others) {
        return new ImportedBuild(views, others);
    }

    public Path executable() {
        return views.executable();
    }

    /** Whether both come of one reading of the files. */
    public boolean isSameReading(ImportedBuild other) {
        return views.image().equals(other.views.image());
    }

    /** What DOS does with each segment, in order, such as {@code 2: INIT $2000 start}. */
    public List<String> loading() {
        Image image = views.image();
        List<String> steps = new ArrayList<>();
        for (int segment = 0; segment < image.count(); segment++) {
            List<String> deeds = new ArrayList<>();
            if (!image.isVector(segment)) {
                deeds.add(image.range(segment) + ", "
                        + Notation.count(image.range(segment).size(), "byte"));
            }
            image.init(segment).ifPresent(address -> deeds.add("INIT " + nameOf(address)));
            image.run(segment).ifPresent(address -> deeds.add("RUN " + nameOf(address)));
            steps.add((segment + 1) + ": " + String.join(", ", deeds));
        }
        return steps;
    }

    private String nameOf(int address) {
        return Notation.address(address)
                + symbols()
                        .atAddress(address)
                        .map(symbol -> " " + symbol.name())
                        .orElse("");
    }

    @Override
    public List<Finding> findings() {
        return findings;
    }

    @Override
    public boolean succeeded() {
        return findings.stream().noneMatch(Finding::isError);
    }

    @Override
    public boolean isProvisional() {
        return false;
    }

    @Override
    public Target target() {
        return views.layout().target();
    }

    @Override
    public List<SourceFile> files() {
        return views.files();
    }

    @Override
    public List<Path> assets() {
        return views.assets();
    }

    @Override
    public List<OutputFile> outputs() {
        return succeeded()
                ? List.of(
                        new OutputFile(FileNames.of(executable()), views.image().file()))
                : List.of();
    }

    @Override
    public List<Segment> segments() {
        return succeeded() ? views.segments() : List.of();
    }

    @Override
    public OptionalInt entry() {
        return views.layout().main().entry();
    }

    @Override
    public Layout layout() {
        return views.layout();
    }

    @Override
    public Phases phases() {
        return views.layout();
    }

    @Override
    public Symbols symbols() {
        return views.symbols();
    }

    @Override
    public CodeMap code() {
        return views.code();
    }

    @Override
    public Liveness liveness() {
        return views.layout();
    }
}
