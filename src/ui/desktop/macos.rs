//! What macOS asks of an application rather than of its window: to open a file, and to quit.
//!
//! winit 0.30 passes on neither, and panics if its application delegate is replaced. So the delegate is moved into a
//! subclass that has the two methods.

#![expect(unsafe_code, reason = "the Objective-C runtime cannot check a method's type")]

use std::path::PathBuf;
use std::sync::OnceLock;

use iced::Task;
use iced::futures::channel::mpsc::{self, UnboundedSender};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ClassBuilder, Sel};
use objc2::{MainThreadMarker, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply};
use objc2_foundation::{NSAppleEventDescriptor, NSAppleEventManager, NSArray, NSProcessInfo, NSString, NSURL};

/// `kAEQuitReason`, which a quit event has at a logout, a restart or a shutdown.
const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");

static REQUESTS: OnceLock<UnboundedSender<Request>> = OnceLock::new();

#[derive(Debug)]
pub(in crate::ui) enum Request {
    /// From the Finder or the Dock. Such a file is never among the program's arguments.
    Open(PathBuf),
    /// Cmd+Q, or Quit in the application's menu or in the Dock.
    Quit,
}

/// Call it once winit has its event loop, and before that runs: a file that starts the program arrives first of all.
pub(in crate::ui) fn attend(app_name: &str) -> Task<Request> {
    // winit names the application's menu items after the process.
    NSProcessInfo::processInfo().setProcessName(&NSString::from_str(app_name));
    let (sender, requests) = mpsc::unbounded();
    let delegate = MainThreadMarker::new().and_then(|main| NSApplication::sharedApplication(main).delegate());
    if let Some(delegate) = delegate
        && REQUESTS.set(sender).is_ok()
    {
        extend(delegate.as_ref());
    }
    Task::stream(requests)
}

fn extend(delegate: &AnyObject) {
    let Some(mut subclass) = ClassBuilder::new(c"SudokuStepsDelegate", delegate.class()) else { return };
    // SAFETY: Both functions have the types that `NSApplicationDelegate` declares. The subclass is one of the
    // delegate's own class, and adds no field and overrides no method.
    unsafe {
        subclass.add_method(sel!(application:openURLs:), open_urls as extern "C-unwind" fn(_, _, _, _));
        subclass.add_method(sel!(applicationShouldTerminate:), should_terminate as extern "C-unwind" fn(_, _, _) -> _);
        AnyObject::set_class(delegate, subclass.register());
    }
}

fn pass_on(request: Request) -> bool {
    REQUESTS.get().is_some_and(|requests| requests.unbounded_send(request).is_ok())
}

/// The window shows one file at a time.
extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &NSApplication, urls: &NSArray<NSURL>) {
    if let Some(path) = urls.iter().find_map(|url| url.to_file_path()) {
        pass_on(Request::Open(path));
    }
}

/// The window quits in its own way, which can tell of a write that failed. That answer would call off a logout.
extern "C-unwind" fn should_terminate(_: &AnyObject, _: Sel, _: &NSApplication) -> NSApplicationTerminateReply {
    if !is_session_ending() && pass_on(Request::Quit) {
        NSApplicationTerminateReply::TerminateCancel
    } else {
        NSApplicationTerminateReply::TerminateNow
    }
}

fn is_session_ending() -> bool {
    NSAppleEventManager::sharedAppleEventManager().currentAppleEvent().is_some_and(|event| {
        // SAFETY: The method takes a four-character code, and returns a descriptor or nil.
        let reason: Option<Retained<NSAppleEventDescriptor>> =
            unsafe { msg_send![&event, attributeDescriptorForKeyword: QUIT_REASON] };
        reason.is_some()
    })
}
