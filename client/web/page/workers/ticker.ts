// A worker that wakes the page 60 times a second while it is told to. A hidden tab gets no animation frames, and
// its own timers fire once a second at best, but a worker's are left alone.

let timer: number | undefined;

onmessage = ({ data: running }: MessageEvent<boolean>) => {
    clearInterval(timer);
    timer = running
        ? setInterval(() => {
              postMessage(null);
          }, 1000 / 60)
        : undefined;
};

export {};
