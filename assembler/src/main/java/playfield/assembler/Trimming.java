package playfield.assembler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.project.ModuleSource;
import playfield.assembler.project.Project;
import playfield.assembler.syntax.Linkage;
import playfield.assembler.syntax.ModuleSyntax;

/**
 * A program without the library's drivers and decoders that it has no use for, or has its own in place of. A program
 * that never switches or loads anything is then built as if the machine had none.
 */
record Trimming(Project project, List<ModuleSyntax> modules) {
    static Trimming of(Project project, List<ModuleSyntax> modules) {
        boolean isUsed = false;
        boolean hasOwnDriver = false;
        Set<String> decoded = new HashSet<>();
        for (int i = 0; i < modules.size(); i++) {
            ModuleSource source = project.modules().get(i);
            Linkage linkage = modules.get(i).linkage();
            isUsed |= linkage.usesDriver() && (source.isAdded() || !source.isInLibrary());
            if (!source.isInLibrary()) {
                hasOwnDriver |= !linkage.roles().isEmpty();
                linkage.decoders()
                        .forEach(decoder -> decoded.add(decoder.format().text()));
            }
        }
        List<ModuleSource> sources = new ArrayList<>();
        List<ModuleSyntax> kept = new ArrayList<>();
        for (int i = 0; i < modules.size(); i++) {
            Linkage linkage = modules.get(i).linkage();
            boolean isReplaced = (hasOwnDriver && !linkage.roles().isEmpty())
                    || linkage.decoders().stream()
                            .anyMatch(
                                    decoder -> decoded.contains(decoder.format().text()));
            boolean isIdle =
                    !isUsed && !(linkage.roles().isEmpty() && linkage.decoders().isEmpty());
            if (!project.modules().get(i).isInLibrary() || !(isReplaced || isIdle)) {
                sources.add(project.modules().get(i));
                kept.add(modules.get(i));
            }
        }
        return new Trimming(project.withModules(List.copyOf(sources)), kept);
    }
}
