package playfield.assembler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.model.Cancellation;
import playfield.assembler.parse.ModuleParser;
import playfield.assembler.project.Loaded;
import playfield.assembler.project.ModuleSource;
import playfield.assembler.project.Project;
import playfield.assembler.source.SourceId;
import playfield.assembler.syntax.ModuleSyntax;

/** Keeps the syntax of the last build's Modules, so that only changed text is parsed again. */
final class ParseCache {
    private Map<Map.Entry<String, SourceId>, Parsed> last = new HashMap<>();

    private record Parsed(Loaded source, List<Mnemonic> mnemonics, ModuleSyntax syntax) {}

    List<ModuleSyntax> parse(Project project, Cancellation cancellation) {
        Cpu cpu = project.target().cpu();
        Map<Map.Entry<String, SourceId>, Parsed> current = new HashMap<>();
        List<ModuleSyntax> modules = new ArrayList<>();
        for (ModuleSource module : project.modules()) {
            cancellation.check();
            var key = Map.entry(module.name(), module.file().id());
            Parsed parsed = last.get(key);
            if (parsed == null || !parsed.source.equals(module.file()) || !parsed.mnemonics.equals(cpu.mnemonics())) {
                parsed = new Parsed(
                        module.file(),
                        cpu.mnemonics(),
                        ModuleParser.parse(module.file().toSourceFile(), cpu));
                // Kept at once, so that a cancelled build's work is not lost.
                last.put(key, parsed);
            }
            current.put(key, parsed);
            modules.add(parsed.syntax);
        }
        last = current;
        return modules;
    }
}
