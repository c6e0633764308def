package playfield.assembler.project;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Treatment;
import playfield.assembler.machine.Target;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/**
 * What the Project files say, summed.
 *
 * @param name a stem for the files that it gives
 *
 * @param names the constants and Regions that every Module sees
 * @param files the Project files that were read
 */
public record Project(
        String name,
        Target target,
        List<ModuleSource> modules,
        Phasing phasing,
        List<Name> names,
        Map<String, Treatment> treatments,
        List<SourceFile> files,
        Sites sites,
        Burning burning,
        @Nullable Pixie pixie,
        @Nullable Compression compression) {
    /**
     * A constant, a Region or a Pane.
     *
     * @param span null for a constant from the command line
     */
    public record Name(String name, long value, @Nullable Span span, boolean isRegion) {}

    /**
     * Places in the user's own Project file that a fix can edit.
     *
     * @param cpu the processor's quoted name, if that file has it
     * @param end the empty span at the file's end, if there is such a file
     */
    public record Sites(@Nullable Span cpu, @Nullable Span end) {}

    public Project withModules(List<ModuleSource> changed) {
        return new Project(
                name, target, changed, phasing, names, treatments, files, sites, burning, pixie, compression);
    }
}
