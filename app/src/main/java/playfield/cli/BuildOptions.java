package playfield.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.finding.Treatment;
import playfield.assembler.processor.Processors;
import playfield.assembler.result.Build;
import playfield.workspace.expression.Numbers;

/** The options that change a build, which {@code build} and {@code run} both take. */
final class BuildOptions {
    @Option(
            names = "--cpu",
            paramLabel = "NAME",
            description = "6502, 65sc02, 6502x, kimklone or 1802, in place of the Project's.")
    private @Nullable String cpu;

    @Option(names = "--define", paramLabel = "NAME=VALUE", description = "Set a Project constant; may repeat.")
    private Map<String, String> defines = new LinkedHashMap<>();

    @Option(names = "--deny", paramLabel = "CODE", description = "Make a finding an error; may repeat.")
    private List<String> denied = new ArrayList<>();

    @Option(names = "--allow", paramLabel = "CODE", description = "Make a finding a warning; may repeat.")
    private List<String> allowed = new ArrayList<>();

    @Option(names = "--off", paramLabel = "CODE", description = "Silence a finding; may repeat.")
    private List<String> silenced = new ArrayList<>();

    @Nullable
    Cpu cpu(Subcommand command) {
        if (cpu == null) {
            return null;
        }
        String known = Processors.all().stream().map(Cpu::name).collect(Collectors.joining(", "));
        return Processors.named(cpu)
                .orElseThrow(() -> command.misuse("--cpu takes one of " + known + ", not `" + cpu + "`"));
    }

    /** Builds, and prints the findings. */
    Build build(Path path, FormatChoice format, Subcommand command) {
        Build build = new Assembler()
                .build(BuildRequest.of(path)
                        .withCpu(cpu(command))
                        .withFormat(format)
                        .withDefines(defines(command))
                        .withTreatments(treatments(command)));
        command.err().print(FindingRenderer.render(build.findings()));
        command.err().flush();
        return build;
    }

    private Map<String, Long> defines(Subcommand command) {
        Map<String, Long> values = new HashMap<>();
        defines.forEach((name, text) -> {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw command.misuse("--define: `" + name + "` is not a name");
            }
            values.put(
                    name,
                    Numbers.parse(text)
                            .orElseThrow(
                                    () -> command.misuse("--define " + name + ": `" + text + "` is not a number")));
        });
        return values;
    }

    private Map<String, Treatment> treatments(Subcommand command) {
        Map<String, Treatment> treatments = new HashMap<>();
        Map.of(Treatment.DENY, denied, Treatment.ALLOW, allowed, Treatment.OFF, silenced)
                .forEach((treatment, codes) -> {
                    for (String written : codes) {
                        String code = written.toUpperCase(Locale.ROOT);
                        if (!Code.isKnown(code)) {
                            throw command.misuse("`" + written + "` is not the code of a finding");
                        }
                        if (treatments.computeIfAbsent(code, unset -> treatment) != treatment) {
                            throw command.misuse(code + " is given to more than one of --deny, --allow and --off");
                        }
                    }
                });
        return treatments;
    }
}
