package playfield.benchmarks.programs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A Project for the 130XE.
 *
 * @param modules the text of each Module by its name, in order
 * @param phases what the Project file says after its Modules
 */
public record Sources(Map<String, String> modules, String phases) {
    public Sources {
        modules = new LinkedHashMap<>(modules);
    }

    static Sources of(String module) {
        return new Sources(Map.of("main", module), "");
    }

    /** Writes the files into a new folder, and gives that. */
    public Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, String> module : modules.entrySet()) {
            Files.writeString(folder.resolve(module.getKey() + ".asm"), module.getValue());
        }
        String names =
                modules.keySet().stream().map(name -> '"' + name + ".asm\"").collect(Collectors.joining(" "));
        Files.writeString(
                folder.resolve("main.ngp"),
                "include \"atari/130xe.ngp\"\nmodules { " + names + " }\ncontainer xex\n" + phases);
        return folder;
    }
}
