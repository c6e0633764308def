package playfield.assembler.view;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.emit.Output;
import playfield.assembler.finding.Finding;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Layout;
import playfield.assembler.result.Liveness;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Phases;
import playfield.assembler.result.Segment;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.SourceFile;

/** The Build that the passes' results make. */
public final class FinishedBuild implements Build {
    private final Passes passes;
    private final List<Finding> findings;
    private final boolean succeeded;
    private final boolean provisional;
    private final List<Path> assets;
    private final Output output;
    private final Lazy<LayoutView> layout;
    private final Lazy<PhasesView> phases;
    private final Lazy<SymbolsView> symbols;
    private final Lazy<CodeView> code;
    private final Lazy<LivenessView> liveness;

    public FinishedBuild(Passes passes, List<Finding> findings, Output output, List<Path> assets, boolean provisional) {
        this.assets = assets;
        this.provisional = provisional;
        this.passes = passes;
        this.findings = List.copyOf(findings);
        this.succeeded = findings.stream().noneMatch(Finding::stopsBuild);
        this.output = output;
        var points = new Lazy<>(() -> new PointIndex(passes));
        layout = new Lazy<>(() -> new LayoutView(passes));
        phases = new Lazy<>(() -> new PhasesView(passes, layout.get()));
        symbols = new Lazy<>(() -> new SymbolsView(passes));
        code = new Lazy<>(() -> new CodeView(passes, layout.get().sections(), points));
        liveness = new Lazy<>(() -> new LivenessView(passes, points.get()));
    }

    @Override
    public List<Finding> findings() {
        return findings;
    }

    @Override
    public boolean succeeded() {
        return succeeded;
    }

    @Override
    public boolean isProvisional() {
        return provisional;
    }

    @Override
    public Target target() {
        return passes.program().target();
    }

    @Override
    public List<SourceFile> files() {
        return passes.program().symbols().files();
    }

    @Override
    public List<Path> assets() {
        return assets;
    }

    @Override
    public List<OutputFile> outputs() {
        return output.files();
    }

    @Override
    public List<Segment> segments() {
        return output.segments();
    }

    @Override
    public OptionalInt entry() {
        return passes.entry();
    }

    @Override
    public Layout layout() {
        return layout.get();
    }

    @Override
    public Phases phases() {
        return phases.get();
    }

    @Override
    public Symbols symbols() {
        return symbols.get();
    }

    @Override
    public CodeMap code() {
        return code.get();
    }

    @Override
    public Liveness liveness() {
        return liveness.get();
    }
}
