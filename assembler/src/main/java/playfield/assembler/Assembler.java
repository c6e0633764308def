package playfield.assembler;

import java.util.List;
import playfield.assembler.access.ProcInterior;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.atari.AtariWarnings;
import playfield.assembler.burn.Burner;
import playfield.assembler.burn.DevicePlacer;
import playfield.assembler.compress.Compressor;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.emit.CompressedLoad;
import playfield.assembler.emit.ContainerRules;
import playfield.assembler.emit.Contents;
import playfield.assembler.emit.Emitter;
import playfield.assembler.emit.Output;
import playfield.assembler.expand.Expander;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Findings;
import playfield.assembler.generate.Generators;
import playfield.assembler.generate.Scripts;
import playfield.assembler.longbranch.LongBranches;
import playfield.assembler.longbranch.PageFit;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Program;
import playfield.assembler.patch.Assertions;
import playfield.assembler.patch.Image;
import playfield.assembler.patch.Patcher;
import playfield.assembler.phase.Handlers;
import playfield.assembler.phase.Residence;
import playfield.assembler.place.Addresses;
import playfield.assembler.place.Placer;
import playfield.assembler.project.Project;
import playfield.assembler.project.ProjectReader;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.Build;
import playfield.assembler.size.Sizer;
import playfield.assembler.size.Sizes;
import playfield.assembler.storage.Frame;
import playfield.assembler.storage.Packed;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.timing.CycleBounds;
import playfield.assembler.trace.Trace;
import playfield.assembler.view.FinishedBuild;
import playfield.assembler.view.Passes;
import playfield.assembler.work.Work;
import playfield.assembler.work.Workshop;

/** Builds programs. Keep one for a project: it parses again only the Modules whose text has changed. */
public final class Assembler {
    private final ParseCache cache = new ParseCache();
    private final Scripts scripts = new Scripts();
    private final Workshop workshop;

    /** Every build is complete, however long its scripts, compression and layout take. */
    public Assembler() {
        this(new Workshop());
    }

    /** With a workshop that works in the background, a build may be {@linkplain Build#isProvisional provisional}. */
    public Assembler(Workshop workshop) {
        this.workshop = workshop;
    }

    /**
     * Builds a request. Whatever is wrong with the input, a missing file included, comes back as findings. Every pass
     * runs whatever those before it found, so that the views of broken source hold as much as they can.
     *
     * @throws CancellationException if the request is cancelled
     */
    public synchronized Build build(BuildRequest request) {
        var cancellation = new Cancellation(request.cancelled());
        cancellation.check();
        var findings = new Findings();
        Work work = workshop.open(request.cancelled());
        var generators = new Generators(scripts, request.files(), work, findings);
        Project project = ProjectReader.read(
                request.path(), request.files(), request.cpu(), request.defines(), generators, findings);
        var verdict = new Verdict(project.treatments(), request.treatments());
        verdict.stage(findings.drain());

        var trimmed = Trimming.of(project, cache.parse(project, cancellation));
        List<ModuleSyntax> modules = trimmed.modules();
        var table = new SymbolTable(trimmed.project(), modules, findings);
        Program expanded = Expander.expand(table, Handlers::switching, findings, cancellation);
        boolean hasPages = project.target().cpu() instanceof Rca1802;
        Program program = hasPages ? PageFit.apply(expanded, cancellation) : expanded;
        verdict.stage(findings.drain());
        for (ModuleSyntax module : modules) {
            verdict.add(module.findings());
        }

        var pruning = new Pruning(program, findings);
        Sizes sizes = Sizer.size(program, findings, cancellation);
        var trace = new Trace(program, pruning, sizes, findings, cancellation);
        var readOnly = new ReadOnly(program, pruning, findings);
        ProcInterior.check(program, sizes, findings);
        var residence = new Residence(program, pruning, sizes, trace, findings);
        var facts = new Placer.Facts(pruning, trace, readOnly, residence);
        verdict.stage(findings.drain());

        if (hasPages) {
            sizes = LongBranches.settle(
                    program,
                    pruning,
                    sizes,
                    trial -> Placer.place(program, trial, facts, work, new Findings(), cancellation),
                    findings,
                    cancellation);
        }
        Addresses placed = Placer.place(program, sizes, facts, work, findings, cancellation)
                .with(DevicePlacer.place(program, sizes, findings));
        List<Frame> frames = Frame.all(program, pruning, sizes, residence, placed);
        Addresses addresses = placed.withFrames(Frame.positions(frames));
        verdict.stage(findings.drain());

        Assertions.check(program, pruning, addresses, findings);
        Image image = Patcher.patch(program, sizes, addresses, findings);
        verdict.stage(findings.drain());

        var compressor = new Compressor(work);
        Packed packed = Packed.of(program, sizes, addresses, image, frames, compressor, findings);
        Contents contents = Contents.of(program, sizes, addresses, image, packed);
        ContainerRules.check(program, contents, packed, findings);
        var compression = CompressedLoad.of(program, sizes, addresses, contents, compressor, LoadDecoder::at, findings);
        Burner burner = Burner.burn(program, sizes, addresses, image, request.format(), findings);
        verdict.stage(findings.drain());

        var passes = new Passes(program, pruning, sizes, trace, residence, addresses, image, packed);
        CycleBounds.check(passes, findings);
        AtariWarnings.check(passes, findings);
        verdict.stage(findings.drain());

        List<Finding> shown = verdict.finish(table);
        boolean failed = shown.stream().anyMatch(Finding::stopsBuild);
        Output output = failed
                ? Output.NONE
                : burner.joinedTo(Emitter.emit(program, addresses, contents, compression, passes.entry()));
        work.close();
        return new FinishedBuild(passes, shown, output, generators.assets(), work.isProvisional());
    }
}
