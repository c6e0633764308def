package playfield.assembler.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.work.Workshop;

/** What a script can reach, and when it runs again. Every file here is the test's own. */
class ScriptTest {
    private static final String EMIT = "const emit = bytes => ({ sections: [{ name: 't', items: [bytes] }] });\n";

    @TempDir
    Path root;

    private Path project() throws IOException {
        return Files.createDirectories(root.resolve("project"));
    }

    private BuildRequest request(String script) throws IOException {
        Files.writeString(project().resolve("main.ngp"), "modules { script( \"t.js\" ) }");
        Files.writeString(project().resolve("t.js"), EMIT + script);
        return BuildRequest.of(project());
    }

    private String findingsOf(String script) throws IOException {
        return FindingRenderer.render(new Assembler().build(request(script)).findings());
    }

    private static String bytes(Build build) {
        assertThat(FindingRenderer.render(build.findings())).isEmpty();
        return build.outputs().get(0).bytes().toString();
    }

    @Test
    void onlyTheLanguageIsThere() throws IOException {
        assertThat(findingsOf("""
                export default (args, nga) => {
                  const found = ['Java', 'java', 'Packages', 'Polyglot', 'Graal', 'load', 'loadWithNewGlobal', 'print',
                    'read', 'readbuffer', 'quit', 'require', 'fetch', 'Worker', 'Date', 'Temporal', 'Intl', 'performance']
                    .filter(name => name in globalThis);
                  if (found.length || Math.random) nga.error(found.join());
                  try { nga.read('none'); } catch (e) { if (!(e instanceof Error) || e.getClass) nga.error('host'); }
                  return emit([1]);
                };
                """)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.js", "ROOT/outside.js", "./link.js", "./up/outside.js", "../absent.js"})
    void nothingOutsideTheProjectIsReadOrImported(String written) throws IOException {
        Path outside = Files.writeString(root.resolve("outside.js"), "export const hidden = 1;");
        Files.createSymbolicLink(project().resolve("link.js"), outside);
        Files.createSymbolicLink(project().resolve("up"), root);
        String path = written.replace("ROOT", root.toString().replace('\\', '/'));
        assertThat(findingsOf("export default (args, nga) => emit(nga.read('" + path + "'));"))
                .contains("NGA1210", "outside the project", "t.js:2:");
        assertThat(findingsOf("import { hidden } from '" + path + "'; export default () => emit([hidden]);"))
                .contains("NGA1210", "outside the project");
    }

    @Test
    void onlyFilesAreImported() throws IOException {
        assertThat(findingsOf("import 'jar:file:" + root.toUri().getPath() + "a.zip!/a.js';"))
                .contains("NGA1210", "not allowed");
    }

    @Test
    void aMemoryHogIsStoppedAndTheNextScriptRuns() throws IOException {
        assertThat(findingsOf("const all = []; for (;;) try { all.push(new Uint8Array(1 << 24)); } catch (e) {}"))
                .contains("NGA1211", "memory");
        assertThat(findingsOf("const deep = () => deep() + 1; export default deep;"))
                .contains("NGA1210");
        assertThat(findingsOf("export default () => emit([1]);")).isEmpty();
    }

    @Test
    void oneEndlessStatementIsStoppedByTheClock() {
        var script = new Script(root, root, root.resolve("t.js"), Map.of());
        Bytes text = Bytes.copyOf("/^(a+)+\\1b/.test('a'.repeat(99));".getBytes(UTF_8));
        assertThat(ScriptProcess.run(script, path -> new Scripts.Reading(text, ""), () -> false, Duration.ofSeconds(1))
                        .remarks())
                .extracting(Outcome.Remark::code)
                .containsExactly(Code.SCRIPT_OVER_BUDGET);
    }

    @Test
    void aFindingPointsAtTheScriptsLine() throws IOException {
        assertThat(findingsOf("export default (args, nga) => {\n  nga.error('too wide');\n};"))
                .contains("error[NGA1212]: t: too wide", "main.ngp:1:11", "t.js:3:3");
        assertThat(findingsOf("\nlet 1;")).contains("SyntaxError", "t.js:3:").doesNotContain(root.toString());
    }

    @Test
    void aScriptRunsAgainOnlyWhenWhatItReadHasChanged() throws IOException {
        Deque<Runnable> background = new ArrayDeque<>();
        var assembler = new Assembler(new Workshop(background::add, () -> {}));
        BuildRequest request = request("export default (args, nga) => emit(nga.read('map'));");
        Path map = Files.writeString(project().resolve("map"), "A");

        Build first = assembler.build(request);
        assertThat(first.findings()).extracting(Finding::code).containsExactly(Code.STILL_WORKING);
        assertThat(first.succeeded()).isFalse();
        background.remove().run();
        assertThat(bytes(assembler.build(request))).isEqualTo("41");
        assertThat(assembler.build(request).inputs()).contains(map, project().resolve("t.js"));
        assertThat(background).isEmpty();

        Files.writeString(map, "B");
        Build meanwhile = assembler.build(request);
        assertThat(meanwhile.isProvisional()).isTrue();
        assertThat(bytes(meanwhile)).isEqualTo("41");
        background.remove().run();
        assertThat(bytes(assembler.build(request))).isEqualTo("42");
    }
}
