// A module of its own, since importing the SDK's index lazily would load all of it.
export { SignInPage as default } from '@phishdown/sdk';
