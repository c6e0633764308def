package playfield.ui.breakpoints;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.project.BuiltInSources;

/** Says why a breakpoint can never stop: by the running program, or with the machine off by the latest build. */
final class Binding {
    private final Workbench bench;
    private final ObservableValue<Optional<Report>> report;

    Binding(Workbench bench, Runner runner, Breakpoints breakpoints) {
        this.bench = bench;
        report = runner.watch(breakpoints.sent().map(ids -> !ids.isEmpty()), breakpoints.sent(), Report::of);
    }

    /** Hears whenever a problem may have come or gone. */
    void onProblemsChanged(Runnable action) {
        report.map(now -> now.map(Report::problems)).subscribe((before, now) -> action.run());
        bench.projects().build().subscribe((before, now) -> action.run());
    }

    void onHitsChanged(Runnable action) {
        report.subscribe((before, now) -> action.run());
    }

    long hits(Entry entry) {
        return report.getValue().orElse(Report.NONE).hits().getOrDefault(entry.id(), 0L);
    }

    Optional<String> problem(Entry entry) {
        if (!entry.enabled()) {
            return Optional.empty();
        }
        return report.getValue().isPresent()
                ? Optional.ofNullable(report.getValue().get().problems().get(entry.id()))
                : bench.projects()
                        .build()
                        .getValue()
                        .filter(Build::succeeded)
                        .flatMap(build -> entry.line().flatMap(line -> problemIn(build, line)));
    }

    private Optional<String> problemIn(Build build, SourceLine line) {
        var source = new SourceMap(Optional.of(build), Optional.empty());
        Optional<Editor> editor = bench.editors().find(line.file());
        Optional<SourceFile> built = build.files().stream()
                .filter(file -> file.id().equals(line.file()))
                .findFirst();
        if (built.isEmpty() && BuiltInSources.text(line.file()).isPresent()) {
            return Optional.empty();
        }
        // A line just typed is in no build yet.
        OptionalInt asBuilt = built.flatMap(file -> editor.map(open -> open.lineIn(file, line.line())))
                .orElse(OptionalInt.of(line.line()));
        return asBuilt.stream()
                .mapToObj(at -> new SourceLine(line.file(), at))
                .filter(at -> source.startsOf(at).isEmpty())
                .map(source::whyNoCode)
                .findFirst();
    }
}
