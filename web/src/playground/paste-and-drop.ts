// Text and files reach the page by paste, by drop, or by being opened with the installed app.

type Take = (source: string | File) => void;

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** `refuse` is called with a message to show to the user. */
export function listenForPasteAndDrop(take: Take, refuse: (message: string) => void): void {
  const takeOne = (files: ArrayLike<File>) => {
    if (files.length === 1) take(files[0]);
    else refuse(`That was ${files.length} files. Please import one at a time.`);
  };

  document.addEventListener('paste', (event) => {
    const data = event.clipboardData;
    if (!data || isInFieldOrDialog(event)) return;
    const text = data.getData('text/plain');
    // A spreadsheet adds a picture of its cells; a file manager adds the file's name as text.
    if (data.files.length > 0 && !/[\t\n]/.test(text.trim())) takeOne(data.files);
    else if (text !== '') take(text);
    event.preventDefault();
  });

  const { classList } = document.body;
  const isForPage = (event: DragEvent) =>
    event.dataTransfer?.types.includes('Files') || !(isInFieldOrDialog(event) || isOwnDrag);
  let isOwnDrag = false;
  document.addEventListener('dragstart', () => (isOwnDrag = true));
  document.addEventListener('dragend', () => (isOwnDrag = false));
  document.addEventListener('dragover', (event) => {
    if (classList.toggle('dropping', isForPage(event))) event.preventDefault();
  });
  document.addEventListener('dragleave', () => classList.remove('dropping'));
  document.addEventListener('drop', (event) => {
    classList.remove('dropping');
    const data = event.dataTransfer;
    if (!data || !isForPage(event)) return;
    event.preventDefault();
    if (data.files.length > 0) takeOne(data.files);
    else take(data.getData('text/plain'));
  });

  // The installed app is offered for .map and .csv files.
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length === 0) return;
    Promise.all(files.map((handle) => handle.getFile())).then(takeOne, () =>
      refuse('The file could not be opened. Try dropping it on this page.'),
    );
  });
}

/** Whether an event belongs to a text field or a dialog, and not to the grid. */
export function isInFieldOrDialog(event: Event): boolean {
  const fields =
    'textarea, dialog, input:not([type=checkbox], [type=radio], [type=range], [type=file])';
  return event.composedPath().some((node) => node instanceof Element && node.matches(fields));
}
