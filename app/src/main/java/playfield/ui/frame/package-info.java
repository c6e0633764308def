/**
 * The window's frame, which knows no feature. A {@link playfield.ui.frame.Feature} is one line in {@code
 * playfield.ui.Features}, and adds itself to the {@link playfield.ui.frame.Workbench} before the window shows.
 * Everything here belongs to the JavaFX thread, and lines count from 1.
 *
 * <pre>{@code
 * public static void install(Workbench bench) {
 *     bench.addStylesheet("stopwatch.css"); // in the themes module, as is every colour
 *     DockedPane pane = bench.addPane("Stopwatch", Dock.BOTTOM, () -> new StopwatchView(model));
 *     bench.commands().add("Start Here", bench.editors().onActive(editor -> model.start(editor.caretLine())))
 *             .key("Shortcut+F9").icon(MaterialDesignT.TIMER).menu(MenuName.RUN, 40).toolBar(300).editorMenu(30)
 *             .enabledWhen(bench.editors().hasActive());
 *     bench.addStatusItem(300, label);
 *     bench.addSettings("Stopwatch", form -> form.flag("Count stolen cycles", Stored.flag(bench.settings(), key, true)));
 *     bench.projects().build().subscribe(build -> build.ifPresent(model::follow));
 *     bench.projects().onOpened(project -> model.restore(bench.projects().state()));
 *     bench.editors().addFeature(editor -> {
 *         editor.addGutterColumn(300, new LapColumn(editor));
 *         editor.addDecorations((line, text) -> model.marks(line));
 *         editor.watch(model.laps(), laps -> editor.refresh());
 *     });
 * }
 * }</pre>
 *
 * <p>A pane's content is made when it is first shown, so {@code install} should make no controls but those of the bars.
 * {@link playfield.ui.frame.Editors#reveal(playfield.assembler.source.Span)} goes to source. A build may be a few keys
 * behind an editor: {@link playfield.ui.editor.Editor#lineIn} maps the editor's lines to the build's.
 */
package playfield.ui.frame;
